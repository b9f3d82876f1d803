// Answers a batch on several threads, and delivers the answers in the order of the requests.
#pragma once

#include <functional>
#include <stop_token>

#include "cli/batch.hpp"

namespace connect4::cli {

/// What is left to do for a request once its turn comes, such as printing.
using Delivery = std::function<void()>;
/// Shows a line on standard error until the next answer, if that is a terminal and the request is
/// the one being waited for.
using ShowProgress = std::function<void(const std::string&)>;
using Work = std::function<Delivery(const Request&, std::stop_token, const ShowProgress&)>;

/// Returns when the input ends. Rethrows the first exception of any thread.
void answer_in_order(Batch& batch, int threads, const Work& work);

}  // namespace connect4::cli
