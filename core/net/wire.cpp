#include "core/net/wire.h"

#include "core/net/bytes.h"
#include "core/net/protocol.h"

#include <array>
#include <concepts>
#include <utility>

namespace serpentine::net {
namespace {

constexpr std::int64_t largestCount = 1'000'000'000;
constexpr std::int64_t latestTime = std::int64_t{1} << 40;
constexpr std::size_t longestWords = 64;
constexpr std::size_t longestAction = 32;
constexpr std::size_t mostSizesOfABoard = 3;
constexpr int mostRoundsPlanned = 15;
constexpr int longestWait = 10'000;

/// These take no bytes beyond their seat's. Any other action is spelt out.
constexpr std::array<std::string_view, 6> commonActions{"up",    "down", "left",
                                                        "right", "go",   "next"};
constexpr int actionCodes = commonActions.size() + 1;

/// A type, const for the writer and not for the reader.
template <typename T, typename Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

void count(auto& io, auto& value) {
    io.number(value, 0, largestCount);
}

void flag(auto& io, auto& value) {
    io.number(value, 0, 1);
}

template <typename Enum>
void choice(auto& io, Enum& value, std::remove_const_t<Enum> last) {
    io.number(value, 0, static_cast<std::int64_t>(last));
}

/// Each has its distance in ticks from the one before, so they cannot be out of order.
void inputs(auto& io, auto& list, std::size_t most) {
    std::int64_t tick = 0;
    io.list(list, most, [&](auto& input) {
        io.number(input.tick, tick, mostTicks);
        tick = input.tick;
        auto code = input.seat * actionCodes +
                    (std::ranges::find(commonActions, input.action) - commonActions.begin());
        io.number(code, 0, mostSeats * actionCodes - 1);
        const auto common = static_cast<std::size_t>(code % actionCodes);
        if constexpr (std::remove_reference_t<decltype(io)>::reads) {
            input.seat = static_cast<int>(code / actionCodes);
            input.action = common < commonActions.size() ? commonActions[common] : "";
        }
        if (common == commonActions.size())
            io.text(input.action, longestAction, Alphabet::Words);
    });
}

void layout(auto& io, Is<Person> auto& person) {
    io.text(person.name, longestName, Alphabet::Line);
    io.text(person.look, longestWords, Alphabet::Words);
    io.text(person.avatar, longestWords, Alphabet::Words);
    io.text(person.booster, longestWords, Alphabet::Words);
}

void layout(auto& io, Is<Entry> auto& entry) {
    io.list(entry.people, mostPeopleAtAComputer, [&](auto& person) { layout(io, person); });
    io.require(!entry.people.empty());
    flag(io, entry.onlyWatches);
}

void layout(auto& io, Is<Join> auto& join) {
    io.text(join.pass, passBytes, Alphabet::Any);
    io.text(join.token, passBytes, Alphabet::Any);
    layout(io, join.entry);
    flag(io, join.needsSeat);
    count(io, join.unfinishedMatch);
}

void layout(auto& io, Is<Request> auto& request) {
    choice(io, request.type, Request::Type::Stop);
    count(io, request.number);
}

void layout(auto& io, Is<Turns> auto& turns) {
    count(io, turns.epoch);
    io.number(turns.sentAt, 0, latestTime);
    count(io, turns.inputsSeen);
    count(io, turns.first);
    inputs(io, turns.turns, mostTurnsInFlight);
}

void layout(auto& io, Is<Welcome> auto& welcome) {
    count(io, welcome.member);
    io.text(welcome.token, passBytes, Alphabet::Any);
}

void layout(auto& io, Is<Farewell> auto& farewell) {
    choice(io, farewell, Farewell::Replaced);
}

void layout(auto& io, Is<Lobby> auto& lobby) {
    io.list(lobby.members, mostMembers, [&](auto& member) {
        count(io, member.id);
        layout(io, member.entry);
        io.number(member.seats, 0, std::ssize(member.entry.people));
        flag(io, member.isReady);
        flag(io, member.isAway);
    });
    count(io, lobby.leader);
    io.list(lobby.knocks, mostKnocks, [&](auto& knock) {
        count(io, knock.id);
        io.text(knock.name, longestName, Alphabet::Line);
    });
    io.text(lobby.pass, passBytes, Alphabet::Any);
    io.require(lobby.pass.size() == passBytes);
    io.number(lobby.room, 0, mostSeats);
    io.number(lobby.quorum, 0, mostSeats);
    flag(io, lobby.isPlaying);
}

void layout(auto& io, Is<Snapshot> auto& snapshot) {
    count(io, snapshot.match);
    count(io, snapshot.epoch);
    io.text(snapshot.setup, 2 * longestBoard, Alphabet::Any);
    io.list(snapshot.places, mostSeats, [&](auto& place) {
        count(io, place.member);
        layout(io, place.person);
    });
    inputs(io, snapshot.inputs, mostInputs);
    io.number(snapshot.ticks, 0, mostTicks);
    io.hash(snapshot.digest);
}

void layout(auto& io, Is<Pulse> auto& pulse) {
    count(io, pulse.epoch);
    io.number(pulse.sentAt, 0, latestTime);
    count(io, pulse.first);
    inputs(io, pulse.inputs, mostInputsInAPulse);
    io.number(pulse.ticks, 0, mostTicks);
    io.hash(pulse.digest);
    io.number(pulse.untilNextTick, 0, longestWait);
    // The sign and the size stand apart, since a gap is mostly small.
    int sign = pulse.clockGap ? (*pulse.clockGap < 0 ? -1 : 1) : 0;
    std::int64_t size = sign * pulse.clockGap.value_or(0);
    io.number(sign, -1, 1);
    io.number(size, 0, latestTime);
    if constexpr (std::remove_reference_t<decltype(io)>::reads)
        pulse.clockGap = sign == 0 ? std::nullopt : std::optional(sign * size);
    count(io, pulse.turnsHeard);
    io.number(pulse.turnsWaiting, 0, pulse.turnsHeard);
    count(io, pulse.turnsLate);
    flag(io, pulse.isLast);
}

void layout(auto& io, Is<Cheer> auto& cheer) {
    io.number(cheer.emote, 0, emoteCount - 1);
    count(io, cheer.from);
}

void layout(auto& io, Is<MatchPlan> auto& plan) {
    io.text(plan.game, longestWords, Alphabet::Words);
    io.list(plan.boards, mostSizesOfABoard,
            [&](auto& board) { io.text(board, longestBoard, Alphabet::Any); });
    io.number(plan.bots, 0, mostSeats - 1);
    io.number(plan.strength, 0, 3);
    io.number(plan.rounds, 1, mostRoundsPlanned);
    io.number(plan.speed, 0, 2);
    io.number(plan.contest, 0, 1);
}

constexpr std::size_t messageTypes = std::variant_size_v<Message>;

template <std::size_t... Tags>
Message blankMessage(std::size_t tag, std::index_sequence<Tags...> /*tags*/) {
    static const std::array blanks{Message(std::in_place_index<Tags>)...};
    return blanks[tag];
}

} // namespace

std::string encode(const Message& message) {
    ByteWriter writer;
    writer.number(message.index(), 0, messageTypes - 1);
    std::visit([&writer](const auto& body) { layout(writer, body); }, message);
    return writer.take();
}

std::optional<Message> decode(std::string_view bytes) {
    ByteReader reader(bytes);
    std::size_t tag = 0;
    reader.number(tag, 0, messageTypes - 1);
    Message message = blankMessage(tag, std::make_index_sequence<messageTypes>());
    std::visit([&reader](auto& body) { layout(reader, body); }, message);
    return reader.isDone() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace serpentine::net
