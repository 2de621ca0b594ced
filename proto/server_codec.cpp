#include "proto/server_codec.hpp"

#include "common/base/message_ids.hpp"
#include "proto/json_reader.hpp"
#include "proto/json_writer.hpp"

namespace pairlez::proto {
namespace {

RequestType known_type(std::string_view type) {
    RequestType known{"", Access::anyone, Lane::quick};
    for_each_alternative<Request>(
        [&]<class Each>(std::type_identity<Each>) { known = Each::type == type ? Each::type : known; });
    return known;
}

template <class Type>
std::size_t rows_in(const Type& value) {
    if constexpr (is_a<Type, std::vector>) {
        return value.size();
    } else if constexpr (std::same_as<Type, std::string>) {
        constexpr std::size_t bytes_in_a_row = 128;
        return value.size() / bytes_in_a_row;
    } else if constexpr (Record<Type>) {
        std::size_t rows = 0; // NOLINT(misc-const-correctness): only for a record without fields.
        for_each_field<Type>([&](std::string_view, auto member) { rows += rows_in(value.*member); });
        return rows;
    } else {
        return 0;
    }
}

} // namespace

Incoming decode_request(std::string_view text) {
    using Reader = JsonReader<Strictness::strict>;
    const Result<Json> json = parse_object(text);
    if (!json) {
        return {.request = json.error()};
    }
    std::optional<RequestId> id;
    std::string type;
    try {
        std::optional<RequestId> given;
        Reader::field(*json, "id", given);
        id = given;
        Reader::field(*json, "type", type);
        if (auto request = Reader::message<Request>(*json, type)) {
            const RequestType its_type = std::visit([]<class Each>(const Each&) { return Each::type; }, *request);
            return {id, std::move(*request), its_type};
        }
        return {id, Error(ErrorCode::unknown_type, msg::unknown_request, "type")};
    } catch (const Malformed& malformed) {
        return {id, malformed.as_error(), known_type(type)};
    }
}

bool is_long(const Reply& reply) {
    constexpr std::size_t most_rows_at_once = 200;
    return std::visit([](const auto& each) { return rows_in(each); }, reply) > most_rows_at_once;
}

std::string encode_reply(RequestId id, const Reply& reply) {
    return JsonWriter::text_of(reply, R"("type":"ok","re":)" + std::to_string(id));
}

std::string encode_error(std::optional<RequestId> id, const Error& error) {
    const auto field = error.field.empty() ? std::nullopt : std::optional(error.field);
    return JsonWriter::text_of(WireError{id, error.code, error.message, field, error.message_id, error.arguments});
}

std::string encode_event(const Event& event) {
    return JsonWriter::text_of(event);
}

std::string encode_export_line(const ExportLine& line) {
    return JsonWriter::text_of(line) + '\n';
}

} // namespace pairlez::proto
