#pragma once

#include <compare>
#include <string>
#include <utility>

namespace pairlez {

/// An opaque id. The tag keeps one kind from being passed as another.
template <class Tag>
class Id {
public:
    Id() = default;
    explicit Id(std::string text) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }
    auto operator<=>(const Id&) const = default;

private:
    std::string text_;
};

using UserId = Id<struct UserTag>;
using SetId = Id<struct SetTag>;
using GameId = Id<struct GameTag>;
using ClassId = Id<struct ClassTag>;
using ExerciseId = Id<struct ExerciseTag>;
using ServerId = Id<struct ServerTag>;

} // namespace pairlez

template <class Tag>
struct std::hash<pairlez::Id<Tag>> {
    std::size_t operator()(const pairlez::Id<Tag>& id) const { return std::hash<std::string>()(id.text()); }
};
