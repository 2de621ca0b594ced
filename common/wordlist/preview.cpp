#include "common/wordlist/preview.hpp"

#include "common/wordlist/support/pair_fields.hpp"

#include "common/base/message_ids.hpp"
#include "common/wordlist/support/strings.hpp"

#include <nlohmann/json.hpp>

namespace pairlez::wordlist {
namespace {

using Json = nlohmann::ordered_json;

/// Any other backslash stands for itself.
std::string unescaped(std::string_view text) {
    constexpr std::string_view letters = "tnr\\";
    constexpr std::string_view meanings = "\t\n\r\\";
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto escape =
            text[at] == '\\' && at + 1 < text.size() ? letters.find(text[at + 1]) : std::string_view::npos;
        result += escape == std::string_view::npos ? text[at] : meanings[escape];
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return result;
}

/// False if the value does not suit the option.
bool take_option(Options& options, const std::string& name, const std::string& value) {
    if (name == "columns") {
        std::string_view rest = value;
        const int term = whole_number(take_until(rest, ",")).value_or(0);
        const int translation = whole_number(rest).value_or(0);
        options.columns = {term, translation};
        return std::min(term, translation) >= 1 && term != translation;
    }
    if (name == "sheet") {
        options.sheet = whole_number(value).value_or(0) - 1;
        return options.sheet >= 0;
    }
    if (name == "header" || name == "swap") {
        (name == "swap" ? options.swap_sides : options.has_header.emplace()) = value == "true";
        return value == "true" || value == "false";
    }
    if (name == "media") {
        options.takes_media = value == "true";
        return value == "true" || value == "false";
    }
    if (name == "separator" || name == "row-separator") {
        (name == "separator" ? options.separator : options.row_separator) = unescaped(value);
    } else if (name == "encoding") {
        options.encoding = value;
    }
    return true;
}

Json english_of(const std::vector<Message>& messages) {
    Json texts = Json::array();
    std::ranges::transform(messages, std::back_inserter(texts), &Message::text);
    return texts;
}

Json translatable(const std::vector<Message>& messages) {
    Json all = Json::array();
    for (const Message& message : messages) {
        Json each{{"text", message.text}};
        if (message.message_id) {
            each["message_id"] = *message.message_id;
            each["arguments"] = translatable(message.arguments.value_or(std::vector<Message>()));
        }
        all.push_back(std::move(each));
    }
    return all;
}

/// Adds what both kinds of list have, and gives the whole as text.
std::string with_warnings(Json json, Json details, const std::vector<Skipped>& skipped,
                          const std::vector<Message>& doubts) {
    std::vector<Message> reasons;
    json["skipped"] = Json::array();
    for (const auto& [line, reason, text] : skipped) {
        json["skipped"].push_back({{"line", line}, {"reason", reason.text}, {"text", text}});
        reasons.push_back(reason);
    }
    json["doubts"] = english_of(doubts);
    details["reasons"] = translatable(reasons);
    details["doubts"] = translatable(doubts);
    json["details"] = std::move(details);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Result<Options> options_from(const NamedOptions& named) {
    Options options;
    for (const auto& [name, value] : named) {
        if (!take_option(options, name, value)) {
            return Error(ErrorCode::bad_request, msg::bad_reading_option(name, excerpt(value)), name);
        }
    }
    return options;
}

std::string to_json(const Reading& reading) {
    return with_warnings({{"pairs", json_of_pairs<Json>(reading.pairs)},
                          {"format", reading.format.text},
                          {"title", reading.title},
                          {"from", reading.from},
                          {"to", reading.to},
                          {"sheets", english_of(reading.sheets)},
                          {"columns", english_of(reading.column_names)}},
                         {{"format", translatable({reading.format}).front()},
                          {"sheets", translatable(reading.sheets)},
                          {"columns", translatable(reading.column_names)},
                          {"sheet", reading.sheet + 1},
                          {"term_column", reading.columns.term},
                          {"translation_column", reading.columns.translation},
                          {"has_header", reading.has_header},
                          {"is_text", reading.is_text},
                          {"separator", reading.separator},
                          {"row_separator", reading.row_separator},
                          {"encoding", reading.encoding},
                          {"encodings", encodings()},
                          {"language", reading.language},
                          {"media_named", reading.media_named}},
                         reading.skipped, reading.doubts);
}

std::string to_json(const ClassList& list) {
    return with_warnings({{"names", list.names}}, Json::object(), list.skipped, list.doubts);
}

} // namespace pairlez::wordlist
