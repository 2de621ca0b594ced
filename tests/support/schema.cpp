#include "tests/support/schema.hpp"

#include "tests/support/temp_folder.hpp"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace pairlez::test {
namespace {

const valijson::Schema& closed_schema_for(const std::string& definition) {
    static std::map<std::string, valijson::Schema> parsed;
    const auto [entry, is_new] = parsed.try_emplace(definition);
    if (is_new) {
        Json definitions = protocol_schema()["definitions"];
        for (Json& each : definitions) {
            if (each.contains("properties")) {
                each["additionalProperties"] = false;
            }
        }
        Json document = definitions.at(definition);
        document["definitions"] = definitions;
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(document), entry->second);
    }
    return entry->second;
}

} // namespace

const Json& protocol_schema() {
    static const Json schema = Json::parse(read_file(PAIRLEZ_SOURCE_DIR "/proto/schema.json"));
    return schema;
}

std::string schema_faults(const Json& message, const std::string& definition) {
    valijson::ValidationResults results;
    if (valijson::Validator().validate(closed_schema_for(definition), valijson::adapters::NlohmannJsonAdapter(message),
                                       &results)) {
        return "";
    }
    std::string faults = message.dump();
    for (const auto& fault : results) {
        faults += "\n" + fault.description;
    }
    return faults;
}

} // namespace pairlez::test
