#pragma once

#include "client/core/address.hpp"
#include "common/base/enum_names.hpp"
#include "common/base/ids.hpp"

#include <QLockFile>
#include <QSettings>
#include <boost/describe/enum.hpp>

#include <filesystem>
#include <memory>
#include <optional>

namespace pairlez::qt {

struct RememberedSignIn {
    std::string token;
    bool is_account = false;
};

/// What was last typed or chosen. Each is stored under its name.
BOOST_DEFINE_ENUM_CLASS(RecentChoice, account_name, address, word_set, mode, pairs, kind, level, partner, signed_game,
                        folder, volume, muted, speech, focus, look_first, answer_style, window_size, first_words,
                        picture_names, showing, two_backs, had_two_backs, knows_firewall)

/// Records which set at home, and which revision of it, was uploaded to a visited server.
struct UploadedSet {
    SetId origin;
    int revision = 0;
};

/// What takes a pupil back into their lesson after a crash. It holds neither their name nor their code.
struct LessonSeat {
    client::Address address;
    ServerId server;
    std::string lesson;
    std::string token;
};

/// What one window remembers between runs. Each window open on a data folder has its own, so that two windows on one
/// computer are two players.
class Profile {
public:
    explicit Profile(const std::filesystem::path& data_dir);

    /// The second chair belongs to another person at this computer, for as long as they are in the room.
    enum class Chair : std::uint8_t { first, second };

    /// An empty token means that there is none.
    RememberedSignIn sign_in(const ServerId& server, Chair chair = Chair::first) const;
    void set_sign_in(const ServerId& server, const RememberedSignIn& sign_in, Chair chair = Chair::first);

    /// Returns the token of the guest that a visitor, or a second person here, uses under that name.
    std::string guest_token(const ServerId& server, const std::string& name) const;
    void set_guest_token(const ServerId& server, const std::string& name, const std::string& token);

    /// The address of the server where the player of that name has a game in progress as a visitor, or nothing.
    QString visited_game(const std::string& name) const;
    void set_visited_game(const std::string& name, const QString& address);

    /// The seat expires ten minutes after it was last set, because somebody else may then be at the computer.
    std::optional<LessonSeat> lesson_seat() const;
    void set_lesson_seat(const LessonSeat& seat);
    void forget_lesson_seat();

    /// Empty unless that guest uploaded that set.
    std::optional<UploadedSet> uploaded_set(const UserId& guest, const SetId& set) const;
    void set_uploaded_set(const UserId& guest, const SetId& set, const UploadedSet& uploaded_set);
    void move_uploaded_sets(const UserId& guest, const UserId& account);

    using Recent = RecentChoice;
    QString recent(Recent what) const;
    void set_recent(Recent what, const QString& value);

    /// Reads a choice that is either on or off.
    bool is_on(Recent what, bool by_default) const;
    void set_on(Recent what, bool on);

private:
    void store(const QString& key, const QVariant& value);

    std::unique_ptr<QLockFile> lock_;
    std::unique_ptr<QSettings> settings_;
};

} // namespace pairlez::qt
