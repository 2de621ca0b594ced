#pragma once

#include <nlohmann/json.hpp>

namespace pairlez::test {

using Json = nlohmann::json;

/// proto/schema.json
const Json& protocol_schema();

/// Why the message is not what that definition describes, or nothing. Fields that it does not name are faults too.
std::string schema_faults(const Json& message, const std::string& definition);

} // namespace pairlez::test
