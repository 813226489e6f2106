#include "commands.hpp"

namespace waymark::cli {

Action reviewCommand(Arguments& /*arguments*/) {
    return [] { return Status::Failed; };
}

} // namespace waymark::cli
