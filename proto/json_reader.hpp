#pragma once

#include "common/base/limits.hpp"
#include "proto/json_values.hpp"
#include "proto/reflection.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace pairlez::proto {

/// The server is strict. A client is tolerant, so that it works with older and newer servers: a missing field or an
/// unknown enum value leaves the default in place.
enum class Strictness : std::uint8_t { strict, tolerant };

/// Fills message structs from JSON, and throws Malformed if it cannot.
template <Strictness strictness>
class JsonReader {
public:
    template <class Type>
    static void field(const Json& object, std::string_view name, Type& value) {
        constexpr bool required =
            strictness == Strictness::strict && !is_a<Type, std::optional> && !std::is_same_v<Type, CardIndex>;
        try {
            if (const Json* json = find_field(object, name)) {
                read(*json, value);
            } else if (required) {
                throw Malformed("is missing");
            }
        } catch (Malformed& malformed) {
            malformed.in_field(name);
            throw;
        }
    }

    template <Record Type>
    static void read(const Json& json, Type& record) {
        if (!json.is_object()) {
            throw Malformed("must be an object");
        }
        for_each_field<Type>([&](std::string_view name, auto member) { field(json, name, record.*member); });
    }

    /// The alternative of `Messages` that has this type, or nothing.
    template <class Messages>
    static std::optional<Messages> message(const Json& json, std::string_view type) {
        static const auto readers = readers_of(std::type_identity<Messages>());
        const auto found = readers.find(type);
        return found == readers.end() ? std::nullopt : std::optional(found->second(json));
    }

private:
    template <class... Each>
    static auto readers_of(std::type_identity<std::variant<Each...>> /*messages*/) {
        using Any = std::variant<Each...>;
        return std::unordered_map<std::string_view, Any (*)(const Json&)>{{Each::type, &read_as<Any, Each>}...};
    }

    template <class Any, class Message>
    static Any read_as(const Json& json) {
        Message message;
        read(json, message);
        return message;
    }

    template <class Type>
        requires requires(const Json& json, Type& value) { read_value(json, value); }
    static void read(const Json& json, Type& value) {
        read_value(json, value);
    }

    /// Each handler has a closer limit of its own. This one, and that on lists, keep it from doing any work on
    /// something huge.
    static void read(const Json& json, std::string& text) {
        read_value(json, text);
        if (strictness == Strictness::strict && text.size() > limits::bytes_in_a_field) {
            throw Malformed(fmt::format("is longer than {} bytes", limits::bytes_in_a_field));
        }
    }

    template <class Type>
    static void read(const Json& json, std::optional<Type>& value) {
        read(json, value.emplace());
    }

    template <class Type>
    static void read(const Json& json, std::vector<Type>& list) {
        if (!json.is_array()) {
            throw Malformed("must be a list");
        }
        if (strictness == Strictness::strict && json.size() > limits::rows_in_a_field) {
            throw Malformed(fmt::format("has more than {} rows", limits::rows_in_a_field));
        }
        for (const Json& item : json) {
            try {
                read(item, list.emplace_back());
            } catch (Malformed& malformed) {
                malformed.in_row(list.size() - 1);
                throw;
            }
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static void read(const Json& json, Enum& value) {
        std::string name;
        read(json, name);
        if (const auto named = enum_named<Enum>(name)) {
            value = *named;
        } else if (strictness == Strictness::strict) {
            throw Malformed(fmt::format("must be one of {}", fmt::join(enumerator_names<Enum>(), ", ")));
        }
    }

    template <class Tag>
    static void read(const Json& json, Id<Tag>& id) {
        std::string text;
        read(json, text);
        id = Id<Tag>(std::move(text));
    }

    static void read(const Json& json, CardIndex& card) {
        if (json.is_number_unsigned() && std::in_range<int>(json.get<std::uint64_t>())) {
            read(json, card.value);
        }
    }

    static void read(const Json& json, Face& face) {
        if (json.contains("picture")) {
            read(json, face.emplace<PictureFace>());
        } else if (json.contains("number")) {
            read(json, face.emplace<NumberFace>());
        } else {
            read(json, face.emplace<WordFace>());
        }
    }

    static void read(const Json& json, CardView& card) {
        WireCard wire;
        read(json, wire);
        card = {wire.row, wire.col, FaceDown{}};
        if (wire.face && wire.state == CardState::up) {
            card.state = FaceUp{*wire.face};
        } else if (wire.face && wire.state == CardState::removed) {
            card.state = Removed{*wire.face};
        }
    }
};

} // namespace pairlez::proto
