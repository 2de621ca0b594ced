#include "common/version.hpp"

namespace pairlez {

std::string version() {
    return PAIRLEZ_VERSION;
}

} // namespace pairlez
