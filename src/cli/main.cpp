// This file is compiled by itself, so it includes nothing: the headers would take seconds.
namespace connect4::cli {
/// Runs the command, and turns whatever stops it into a message and an exit status.
int run(int count, char** words);
}  // namespace connect4::cli

int main(int argc, char** argv) {
  return connect4::cli::run(argc, argv);
}
