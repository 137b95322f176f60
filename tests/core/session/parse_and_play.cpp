#include "tests/core/session/parse_and_play.h"

#include "app/net/sockets/discovery.h"
#include "app/net/sockets/secure_channel.h"
#include "core/base/hash.h"
#include "core/gems/checks/problems.h"
#include "core/gems/formats/design_text.h"
#include "core/gems/search/solver.h"
#include "core/net/guest_match.h"
#include "core/net/wire.h"
#include "core/session/file_formats.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/problems.h"
#include "core/snake/formats/arena_text.h"
#include "resources/sharing/board_code.h"
#include "resources/sharing/message.h"
#include "tests/core/net/rogues.h"
#include "tests/support/boards.h"

#include <zlib.h>

#include <stdexcept>

namespace serpentine {
namespace {

void expect(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

std::string randomAction(const gems::GemsSession& session, Random& random) {
    constexpr std::array others{gems::actions::hint, gems::actions::undo, gems::actions::redo};
    const std::vector<gems::Move> moves = session.board().moves();
    if (moves.empty() || random.below(4) == 0)
        return std::string(random.pick(others));
    return gems::moveName(random.pick(moves));
}

std::string randomAction(const snake::SnakeSession& session, Random& random) {
    if (session.phase() == snake::SnakeSession::Phase::RoundOver)
        return std::string(nextAction);
    const int player = random.below(session.lineup().snakes());
    return actionText(snake::turnAction(player, random.pick(allDirections)));
}

void checkRecording(const Recording& recording) {
    const auto read = parseReplay(replayText(recording));
    expect(read && *read == recording, "a recording reads back as it was written");
}

/// False if the setup is refused.
bool playAndVerify(const Setup& setup, int turns) {
    const auto session = startSession(setup);
    if (!session)
        return false;
    playAtRandom(**session, Random(setup.seed), turns);
    const Recording recording = (*session)->recording();
    checkRecording(recording);
    expect(verify(recording).valid(), "a game that was played verifies");
    return true;
}

void checkSolution(const gems::Design& puzzle) {
    const gems::Solution solution = gems::solve(puzzle, {.nodes = 200});
    gems::Game game = gems::gameOn(puzzle, 0);
    for (const gems::Move move : solution.moves) {
        expect(game.canPlay(move), "a solution's moves are legal");
        game.play(move);
    }
    expect((game.status() == gems::Status::GoalReached) ==
               (solution.verdict == gems::Verdict::Solved),
           "a solution wins");
}

void exercise(const gems::Design& design) {
    const std::string text = gems::designText(design);
    const auto read = gems::parseDesign(text);
    expect(read && *read == design, "a design reads back as it was written");
    for (const gems::Problem& problem : gems::findProblems(design))
        if (const auto mended = gems::fixed(design, problem))
            expect(bool(gems::parseDesign(gems::designText(*mended))), "a fixed design is valid");

    if (playAndVerify(gems::setupOn(design, gems::Mode::Board, stableHash(text)), 12) &&
        design.isPuzzle())
        checkSolution(design);
}

void exercise(const snake::Arena& arena) {
    const std::string text = snake::arenaText(arena);
    const auto read = snake::parseArena(text);
    expect(read && *read == arena, "an arena reads back as it was written");
    const std::uint64_t seed = stableHash(text);
    Random random(seed);
    if (const auto problems = snake::findProblems(arena); !problems.empty())
        if (const auto mended = snake::fixed(arena, random.pick(problems)))
            expect(bool(snake::parseArena(snake::arenaText(*mended))),
                   "a fixed arena can be saved");

    snake::botGameOn(arena, seed, {.mostSteps = 8});
    if (random.below(2) == 0)
        playAndVerify(snake::matchOn(arena, {.people = 2, .bots = random.below(5)}, seed), 60);
    else
        expect(playAndVerify(snake::setupOn(arena, snake::Mode::Campaign, seed), 60) ==
                   snake::isPlayable(arena),
               "an arena starts exactly if it is playable");
}

void exercise(const ParsedBoard& parsed) {
    std::visit([](const auto& board) { exercise(board); }, parsed.board);
}

void exercise(const BoardOrPack& content) {
    const std::string text = sharedText(content);
    const auto read = parseBoardOrPack(text);
    expect(read && *read == content, "a board or a pack reads back as it was written");
    const auto unpacked = textOfCode(codeOf(text).toStdString());
    expect(unpacked && *unpacked == text, "a code gives its text back");
    if (!boardsIn(content).empty())
        exercise(ParsedBoard{boardsIn(content).back()});
}

void exercise(const Recording& recording) {
    // Far more ticks are allowed, but would only slow the search for faults down.
    constexpr std::int64_t mostSteps = 1000;
    checkRecording(recording);
    auto playback = Playback::start(recording);
    if (!playback)
        return;
    playback->seek(mostSteps);
    const Recording reached = playback->session().recording();
    playback->seek(playback->position() / 2);
    playback->seek(mostSteps);
    expect(playback->session().recording() == reached, "seeking back and forth changes nothing");
    playAtRandom(playback->session(), Random(reached.setup.seed), 20);
}

/// The message reaches a host in a match, and a guest in a lobby.
void deliver(const net::Message& message) {
    net::RoguesMatch match;
    match.rogue.send(message);
    match.run(std::chrono::milliseconds(20));
    expect(match.party.guests[0].guest.leads(), "a guest cannot upset another");
    net::RoguesLobby lobby;
    lobby.rogue.send(message);
    lobby.run();
}

/// What is read before a connection is sealed.
bool exercisedGreeting(std::string_view bytes) {
    static const HostIdentity host;
    static const Handshake guest;
    expect(!guest.finish(bytes, host.fingerprint()), "only the host can answer for the host");
    const auto invite = Invite::findIn(QString::fromUtf8(bytes));
    expect(!invite || *Invite::findIn(invite->text()) == *invite,
           "an invite reads back as it was written");
    return invite || readPoster(bytes) || host.answer(bytes);
}

bool exercisedMessage(std::string_view bytes) {
    const auto message = net::decode(bytes);
    if (!message)
        return false;
    expect(net::decode(net::encode(*message)) == message, "a message reads back as it was written");
    deliver(*message);
    if (const auto* snapshot = std::get_if<net::Snapshot>(&*message))
        if (const auto match = net::GuestMatch::from(*snapshot, 1))
            expect(verify(match->summary().recording).valid(), "a match that was sent verifies");
    if (const auto* plan = std::get_if<MatchPlan>(&*message))
        if (const auto game = gameNamed(plan->game); game && game->roomIn(*plan))
            expect(playAndVerify(game->planned(*plan, {{"", ""}}), 12), "a plan with room starts");
    return true;
}

template <typename T>
bool exercised(const Result<T>& parsed) {
    if (parsed)
        exercise(*parsed);
    return bool(parsed);
}

} // namespace

void playAtRandom(Session& session, Random random, int turns) {
    const auto* gemsGame = dynamic_cast<const gems::GemsSession*>(&session);
    const auto* snakeGame = dynamic_cast<const snake::SnakeSession*>(&session);
    for (; turns > 0 && !session.isOver(); --turns) {
        session.input(parseAction(gemsGame ? randomAction(*gemsGame, random)
                                           : randomAction(*snakeGame, random)));
        for (int ticks = random.below(4); ticks > 0; --ticks)
            session.tick();
    }
}

std::string framedCode(char version, std::string_view body) {
    const auto digits = [](std::uint64_t value, int count) {
        std::string text;
        for (; count > 0; --count, value /= 62)
            text.insert(
                0, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[value % 62]);
        return text;
    };
    const std::string own(body);
    const uLong sum =
        crc32(static_cast<uLong>(version), reinterpret_cast<const Bytef*>(own.c_str()),
              static_cast<uInt>(own.size()));
    return std::string("serp") + version + digits(own.size(), 4) + digits(sum, 6) + own;
}

bool parseAndPlay(std::string_view suffix, std::string_view bytes) {
    if (suffix == Pack::formatName)
        return exercised(parseBoardOrPack(bytes));
    if (suffix == "message")
        return exercised(findInMessage(QString::fromUtf8(bytes)));
    if (suffix == "code")
        return exercised(findInMessage(QString::fromStdString(framedCode('1', bytes))));
    if (suffix == "greeting")
        return exercisedGreeting(bytes);
    if (suffix == "protocol")
        return exercisedMessage(bytes);
    const auto formats = fileFormats();
    const FileFormat* format = table::find(formats, suffix);
    expect(format != nullptr, "the suffix names a format");
    return format->parseBoard ? exercised(format->parseBoard(bytes))
                              : exercised(parseReplay(bytes));
}

} // namespace serpentine
