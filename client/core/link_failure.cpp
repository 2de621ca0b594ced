#include "client/core/link_failure.hpp"

#include <fmt/core.h>

namespace pairlez::client {

std::string describe(LinkFailure failure, const Address& address) {
    const std::string place = to_text(address);
    switch (failure) {
    case LinkFailure::unknown_host:
        return fmt::format("No computer called “{}” was found. Check it against the host’s screen.", address.host);
    case LinkFailure::refused:
        return fmt::format("No game is being hosted at {}. Check the address, and that the host’s room is open.",
                           place);
    case LinkFailure::unreachable:
        return fmt::format("{} does not answer. Check the address, that you are both on the same network, and that "
                           "the host’s firewall lets port {} through.",
                           place, address.port);
    case LinkFailure::not_pairlez:
        return fmt::format("Something answers at {}, but it is not Pairlez. Check the address and its port.", place);
    case LinkFailure::other_protocol:
        return fmt::format("The Pairlez at {} cannot talk to this version. Update the older of the two.", place);
    case LinkFailure::changed_certificate:
        return fmt::format(
            "The server at {} has a different certificate from last time, so nothing was sent to it. Either "
            "it was reinstalled, or someone is posing as it. Ask whoever runs it.",
            place);
    case LinkFailure::replaced:
        return fmt::format("The connection to {} was lost, and another server now answers there.", place);
    case LinkFailure::dismissed:
        return fmt::format("The server at {} has closed the connection.", place);
    case LinkFailure::lost:
        break;
    }
    return fmt::format("The connection to {} was lost.", place);
}

} // namespace pairlez::client
