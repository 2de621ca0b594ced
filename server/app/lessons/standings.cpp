#include "server/app/lessons/standings.hpp"

namespace pairlez::app {
namespace {

/// The rank of the row that comes next, in a list that is sorted by points.
template <class Row>
int next_rank(const std::vector<Row>& above, int points) {
    return !above.empty() && above.back().points == points ? above.back().rank : static_cast<int>(above.size()) + 1;
}

bool keeps_their_points(const Attendee& attendee) {
    return attendee.membership != Membership::removed && attendee.membership != Membership::deleted;
}

} // namespace

Standings::Standings(const Lesson& lesson, const RoomDirectory& rooms) {
    for (const LessonGame& game : lesson.games) {
        const SharedRoom room = game.is_over ? nullptr : rooms.find(game.room);
        for (Seat seat = 0; seat < 2; ++seat) {
            Record& sum = records_[game.users.at(seat)];
            sum.points += room && room->match ? room->match->game.scores().at(seat) : game.scores.at(seat);
            sum.games += game.is_over ? 1 : 0;
            sum.last_round = game.is_over ? game.round : sum.last_round;
        }
    }
    rank_pupils(lesson);
    rank_teams(lesson);
}

Standings::Record Standings::record_of(const UserId& user) const {
    const auto found = records_.find(user);
    return found == records_.end() ? Record() : found->second;
}

int Standings::leaders() const {
    constexpr int most_named = 10;
    constexpr int most_with_a_tie = 30;
    const int size = static_cast<int>(pupils_.size());
    int shown = 0;
    while (shown < std::min(most_named, (size + 1) / 2) && pupils_[shown].points > 0) {
        const auto tied = std::ranges::count(pupils_, pupils_[shown].rank, &proto::Standing::rank);
        const int with_them = shown + static_cast<int>(tied);
        if (with_them > most_with_a_tie || (with_them == size && shown > 0)) {
            break;
        }
        shown = with_them;
    }
    return shown;
}

void Standings::rank_pupils(const Lesson& lesson) {
    std::vector<const Attendee*> ranked;
    for (const Attendee& each : lesson.attendees) {
        if (keeps_their_points(each) && each.membership != Membership::team && records_.contains(each.user.id)) {
            ranked.push_back(&each);
        }
    }
    std::ranges::stable_sort(ranked, {}, [this](const Attendee* each) { return -records_.at(each->user.id).points; });
    for (const Attendee* each : ranked) {
        Record& sum = records_.at(each->user.id);
        sum.rank = next_rank(pupils_, sum.points);
        pupils_.push_back({sum.rank, each->user.name, sum.points, each->team});
    }
}

void Standings::rank_teams(const Lesson& lesson) {
    std::map<int, proto::TeamStanding> sums;
    for (int team = 0; team < lesson.record.settings.teams; ++team) {
        sums[team].team = team;
    }
    for (const Attendee& each : lesson.attendees) {
        if (each.team && keeps_their_points(each)) {
            proto::TeamStanding& sum = sums[*each.team];
            sum.team = *each.team;
            sum.points += record_of(each.user.id).points;
            sum.pupils += each.membership == Membership::attending ? 1 : 0;
        }
    }
    std::vector<proto::TeamStanding> sorted;
    std::ranges::transform(sums, std::back_inserter(sorted), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(sorted, std::greater(), &proto::TeamStanding::points);
    for (proto::TeamStanding& each : sorted) {
        each.rank = next_rank(teams_, each.points);
        teams_.push_back(each);
    }
}

} // namespace pairlez::app
