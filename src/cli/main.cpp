// This file is compiled by itself, so it includes nothing: the headers would take seconds.
namespace connect4::cli {
int run(int count, char** words);
}

int main(int argc, char** argv) {
  return connect4::cli::run(argc, argv);
}
