#include "tests/support/school.hpp"

#include "server/runtime/data_folder.hpp"
#include "tests/support/words.hpp"

namespace pairlez::test {

WaitingClient::WaitingClient(EventLoop& loop, const client::Address& address,
                             std::function<void(const proto::Event&)> on_event)
    : client(loop.network(), address, {[] {}, [] {}, [] {}, [](client::LinkFailure) {}, std::move(on_event)}),
      loop_(loop) {
    loop_.run_until([this] { return client.is_connected(); });
}

School::School(const ServerProcess& server, const std::filesystem::path& data_folder, int pupils, int pairs)
    : address_(server.address()) {
    connect_teacher();
    teachers_token_ = call(proto::AuthSignup{"Teacher", "correct horse"}).token;
    call(proto::ServerAdopt{runtime::read_contact(data_folder).value().owner_key});
    class_ = call(proto::ClassCreate{"7B", std::vector<std::string>(pupils, "Pupil")}).classes.front();
    proto::LessonCreate request;
    request.set = call(proto::SetsCreate{"Numbered", "en", "fr", numbered_pairs(40)}).set.id;
    request.class_ = class_.id;
    request.pairs = pairs;
    request.reveal_ms = Millis{0};
    request.focus = true;
    request.pairing = proto::Pairing::results;
    lesson = call(request).lesson;
}

WaitingClient& School::arrive(int pupil) {
    Pupil& arrived = pupils_.emplace_back();
    connect(arrived);
    arrived.token = arrived.link->call(proto::AuthPupil{lesson.code, class_.pupils.at(pupil).code}).token;
    return *arrived.link;
}

void School::unplug(const UserId& pupil) {
    play_until([this] { return is_at_rest(); });
    pupils_.remove_if([&](const Pupil& each) { return each.link->client.user().value().id == pupil; });
}

void School::reconnect(const client::Address& address) {
    address_ = address;
    connect_teacher();
    call(proto::AuthResume{teachers_token_});
    for (Pupil& pupil : pupils_) {
        connect(pupil);
        pupil.link->call(proto::AuthResume{pupil.token});
    }
    lesson = call(proto::LessonGet{}).lesson;
}

void School::start_round() {
    flips_left = 0;
    call(proto::LessonRound{});
    play_until([this] {
        return std::ranges::all_of(pupils_, [](const Pupil& pupil) { return pupil.link->client.state().is_playing(); });
    });
}

void School::play_until(const std::function<bool()>& condition) {
    const bool holds = loop_.run_until([&] {
        std::ranges::for_each(pupils_, [this](Pupil& pupil) { play(pupil); });
        return condition();
    });
    if (!holds) {
        throw std::runtime_error("The class has come to a halt.");
    }
}

bool School::nobody_is_playing() const {
    return std::ranges::none_of(pupils_, [](const Pupil& pupil) { return pupil.link->client.state().is_playing(); });
}

bool School::is_at_rest() const {
    return std::ranges::none_of(pupils_, [](const Pupil& pupil) {
        const client::RoomState& state = pupil.link->client.state();
        return pupil.is_waiting || (state.is_playing() && state.game()->players.at(state.game()->view.turn).level);
    });
}

void School::connect_teacher() {
    teacher_ = std::make_unique<WaitingClient>(loop_, address_, [this](const proto::Event& event) {
        if (const auto* changed = std::get_if<proto::LessonChanged>(&event)) {
            lesson = changed->lesson;
        }
    });
}

void School::connect(Pupil& pupil) {
    pupil.link = std::make_unique<WaitingClient>(loop_, address_, [this, &pupil](const proto::Event& event) {
        if (const auto* flip = std::get_if<GameFlipped>(&event); flip != nullptr && on_flip) {
            on_flip(pupil.link->client.state().game().value(), *flip);
        }
    });
}

void School::play(Pupil& pupil) {
    const client::RoomState& state = pupil.link->client.state();
    if (flips_left == 0 || pupil.is_waiting || !state.is_playing()) {
        return;
    }
    const GameView& view = state.game()->view;
    if (view.turn != state.game()->my_seat || view.phase != Phase::pick || pairs_left(view) == 0) {
        return;
    }
    std::size_t card = dice_() % view.cards.size();
    while (face_of(view.cards[card]) != nullptr) {
        card = dice_() % view.cards.size();
    }
    --flips_left;
    pupil.is_waiting = true;
    pupil.link->client.call(proto::GameFlip{{static_cast<int>(card)}, view.seq},
                            [&pupil](const auto&) { pupil.is_waiting = false; });
}

} // namespace pairlez::test
