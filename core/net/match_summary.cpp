#include "core/net/match_summary.h"

#include "core/base/text.h"
#include "core/net/catching_up.h"
#include "core/session/session.h"

namespace serpentine::net {

MatchSummary MatchSummary::of(const Session& session, std::span<const Place> places) {
    MatchSummary summary{session.recording(), digestOf(session), {}, session.isOver()};
    Recording& recording = summary.recording;
    for (const Place& place : places) {
        const std::string name(trimmed(place.person.name));
        (&place == &places.front() ? recording.player : recording.partners.emplace_back()) = name;
        // Only Snake is played in a look.
        if (session.traits().realTime)
            recording.looks.emplace_back(trimmed(place.person.look));
    }
    for (std::vector<std::string>* bySeat : {&recording.partners, &recording.looks})
        while (!bySeat->empty() && bySeat->back().empty())
            bySeat->pop_back();
    for (const SeatResult& seat : session.seatResults())
        summary.scores.push_back(seat.score);
    return summary;
}

} // namespace serpentine::net
