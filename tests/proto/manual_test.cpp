// Holds proto/README.md against the schema and a real conversation. Every other test's traffic is held against the
// schema by Person.

#include "tests/support/temp_folder.hpp"
#include "tests/support/world.hpp"

#include <set>

namespace pairlez::test {
namespace {

std::vector<std::string> manual_lines() {
    std::istringstream manual(read_file(PAIRLEZ_SOURCE_DIR "/proto/README.md"));
    std::vector<std::string> lines;
    for (std::string line; std::getline(manual, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// The names in a table cell's `code spans`.
std::set<std::string> names_in(const std::string& cell) {
    std::set<std::string> names;
    std::istringstream spans(cell);
    for (std::string outside, span; std::getline(spans, outside, '`') && std::getline(spans, span, '`');) {
        std::istringstream words(span);
        for (std::string word; words >> word;) {
            names.insert(word.substr(0, word.find(',')));
        }
    }
    return names;
}

/// The manual's table rows, by the name in their first cell.
std::map<std::string, std::vector<std::string>> manual_rows() {
    std::map<std::string, std::vector<std::string>> rows;
    for (const std::string& line : manual_lines()) {
        std::vector<std::string> cells;
        std::istringstream row(line);
        for (std::string cell; line.starts_with("| `") && std::getline(row, cell, '|');) {
            cells.push_back(cell);
        }
        if (!cells.empty()) {
            rows[*names_in(cells.at(1)).begin()] = {cells.begin() + 2, cells.end()};
        }
    }
    return rows;
}

/// An enum's values, or a record's fields with "?" after the optional ones.
std::set<std::string> names_defined(const Json& definition, bool is_message) {
    if (definition.contains("enum")) {
        return definition["enum"];
    }
    const auto required = definition.value("required", std::set<std::string>());
    std::set<std::string> names;
    for (const auto& [name, field] : definition["properties"].items()) {
        if (!is_message || (name != "type" && name != "id" && name != "re")) {
            names.insert(required.contains(name) ? name : name + "?");
        }
    }
    return names;
}

/// Whether the message is the example, in which "…" stands for any value and a "…" field for any others.
bool fits_example(const Json& message, const Json& example) {
    if (!example.is_object()) {
        return example == "…" || message == example;
    }
    for (const auto& [name, value] : example.items()) {
        if (name != "…" && !(message.contains(name) && fits_example(message[name], value))) {
            return false;
        }
    }
    return example.contains("…") || message.size() == example.size();
}

TEST(Manual, GivesExactlyTheSchemasMessagesFieldsAndValues) {
    auto rows = manual_rows();
    const Json& definitions = protocol_schema()["definitions"];
    for (const auto& [name, definition] : definitions.items()) {
        if (name.starts_with("from_") || name.ends_with(".ok")) {
            continue;
        }
        SCOPED_TRACE(name);
        if (name == "ErrorCode") {
            for (const std::string code : definition["enum"]) {
                EXPECT_EQ(rows.erase(code), 1) << code;
            }
            continue;
        }
        ASSERT_TRUE(rows.contains(name));
        EXPECT_EQ(names_in(rows[name].at(0)), names_defined(definition, std::islower(name.front()) != 0));
        if (definitions.contains(name + ".ok")) {
            EXPECT_EQ(names_in(rows[name].at(1)), names_defined(definitions[name + ".ok"], true));
        }
        rows.erase(name);
    }
    EXPECT_THAT(rows, testing::IsEmpty());
}

TEST(Manual, ItsConversationIsWhatTheServerSays) {
    const std::string sent = "→ ";
    const std::string heard = "← ";
    World world;
    Person& client = world.connect();
    std::size_t next = 0;
    for (const std::string& line : manual_lines()) {
        if (line.starts_with(sent)) {
            ASSERT_EQ(next, client.received().size()) << "The manual leaves out a message before " << line;
            client.send_text(line.substr(sent.size()));
            world.settle();
        } else if (line.starts_with(heard)) {
            const Json& message = client.received().at(next++);
            EXPECT_TRUE(fits_example(message, Json::parse(line.substr(heard.size())))) << line << "\n" << message;
        }
    }
    EXPECT_EQ(next, client.received().size());
}

TEST(Schema, RejectsAMessageWithAMissingWrongOrStrayField) {
    const Json good{{"type", "room.join"}, {"code", "K7QM"}};
    EXPECT_EQ(schema_faults(good, "from_client"), "");
    for (const Json& patch : {Json{{"code", nullptr}}, Json{{"code", 7}}, Json{{"stray", 1}}}) {
        Json bad = good;
        bad.merge_patch(patch);
        EXPECT_NE(schema_faults(bad, "from_client"), "") << bad;
    }
}

} // namespace
} // namespace pairlez::test
