#include "commands.hpp"

namespace waymark::cli {

Action generateCommand(Arguments& /*arguments*/) {
    return [] { return Status::Failed; };
}

} // namespace waymark::cli
