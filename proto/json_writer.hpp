#pragma once

#include "proto/json_values.hpp"
#include "proto/reflection.hpp"

#include <fmt/format.h>

namespace pairlez::proto {

/// Writes message structs straight to text, since building a nlohmann value first was much of a flip's cost.
class JsonWriter {
public:
    /// `envelope` is the fields that come before the record's own, already encoded, such as `"id":7`.
    template <class Type>
    static std::string text_of(const Type& value, std::string_view envelope = "") {
        JsonWriter writer;
        writer.text_.reserve(usual_size);
        writer.write(value, envelope);
        return std::move(writer.text_);
    }

private:
    static constexpr std::size_t usual_size = 256;

    template <Record Type>
    void write(const Type& record, std::string_view envelope = "") {
        text_.append("{").append(envelope);
        if constexpr (requires { Type::type; }) {
            field("type", Type::type);
        }
        for_each_field<Type>([&](std::string_view name, auto member) { this->field(name, record.*member); });
        text_ += '}';
    }

    template <class... Types>
    void write(const std::variant<Types...>& value, std::string_view envelope = "") {
        std::visit([&](const auto& alternative) { this->write(alternative, envelope); }, value);
    }

    template <class Type>
    void write(const Type& value, std::string_view /*envelope*/ = "") {
        if constexpr (is_a<Type, std::vector>) {
            text_ += '[';
            for (const auto& item : value) {
                separate();
                write(item);
            }
            text_ += ']';
        } else if constexpr (is_a<Type, Nullable>) {
            value ? write(*value) : static_cast<void>(text_ += "null");
        } else if constexpr (is_a<Type, Id>) {
            append_string(text_, value.text());
        } else if constexpr (std::is_enum_v<Type>) {
            append_string(text_, name_of(value));
        } else if constexpr (std::is_same_v<Type, Millis>) {
            write(value.count());
        } else if constexpr (std::is_same_v<Type, CardIndex>) {
            write(value.value);
        } else if constexpr (std::is_same_v<Type, CardView>) {
            write(wire_card(value));
        } else if constexpr (std::is_same_v<Type, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::is_integral_v<Type>) {
            text_ += fmt::format_int(value).c_str();
        } else if constexpr (std::is_floating_point_v<Type>) {
            text_ += dump(value);
        } else {
            append_string(text_, value);
        }
    }

    template <class Type>
    void field(std::string_view name, const Type& value) {
        if constexpr (!is_a<Type, std::optional>) {
            separate();
            text_.append("\"").append(name).append("\":");
            write(value);
        } else if (value) {
            field(name, *value);
        }
    }

    void separate() {
        if (text_.back() != '{' && text_.back() != '[') {
            text_ += ',';
        }
    }

    static WireCard wire_card(const CardView& card) {
        const Face* face = face_of(card);
        if (face == nullptr) {
            return {card.row, card.col, CardState::down, std::nullopt};
        }
        const bool is_up = std::holds_alternative<FaceUp>(card.state);
        return {card.row, card.col, is_up ? CardState::up : CardState::removed, *face};
    }

    std::string text_;
};

} // namespace pairlez::proto
