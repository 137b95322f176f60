#include "app/snake/snake_plugin.h"

#include "app/play/mode_parts.h"
#include "app/snake/lineup_form.h"
#include "app/snake/snake_pictures.h"
#include "app/snake/snake_stage.h"
#include "core/snake/arena_text.h"
#include "core/snake/stock_arenas.h"
#include "resources/files/shipped_boards.h"

namespace serpentine {
namespace {

using snake::Mode;

constexpr int campaignLives = 3;

Mode modeNamed(const QString& name) {
    return enumNamed<Mode>(snake::modeNames, name);
}

QString sizeName(Size size) {
    return QStringLiteral("%1×%2").arg(size.width).arg(size.height);
}

snake::Arena walledSquare() {
    snake::Arena arena{.tiles = Grid<snake::Tile>({5, 5}, snake::Tile::Wall)};
    for (const Cell cell : CellRange({3, 3}))
        arena.tiles[cell + Cell{1, 1}] = snake::Tile::Floor;
    return arena;
}

} // namespace

QString SnakePlugin::id() const {
    return QString::fromUtf8(snake::gameName);
}

Picture SnakePlugin::banner() const {
    return snakesPicture({12, 2}, {{{0, 1}, "RRURRDRRURRR"}}, {{{11, 0}}});
}

QList<ModeInfo> SnakePlugin::modes() const {
    return {{"classic", tr("Classic"), tr("Eat, grow and wrap around the edges"),
             snakesPicture({3, 3}, {{{2, 2}, "LLUUR"}}, {{{2, 1}}})},
            {"walled", tr("Walled"), tr("The same, but the edges are solid"),
             arenaPicture(walledSquare(), {{{3, 3}, "LLUU"}}, {{{3, 1}}})},
            {"campaign", tr("Campaign"), tr("Mazes and portals, three lives for each"),
             snakesPicture({1, 1}, {}, {{{0, 0}, snake::Item::Golden}}), shippedIn("campaign"),
             ModeInfo::Stars::InOrder},
            {"versus", tr("Versus"), tr("Up to four friends, and bots to beat"),
             snakesPicture({3, 3}, {{{0, 2}, "UUR", 1}, {{2, 0}, "DDL", 3}}), shippedIn("versus")},
            {.id = "daily",
             .title = tr("Daily"),
             .description = tr("One arena, the same for everyone today"),
             .picture = paintCalendar,
             .daily = true},
            {"watch", tr("Watch"), tr("See the autopilot fill the board"),
             snakesPicture({4, 4}, {{{0, 0}, "RRRDDDLLLUURRDL", 4}}), watchedArenas}};
}

Choice SnakePlugin::sizeChoice() {
    return {"snake/size",
            tr("Board size"),
            {{"small", tr("Small board")},
             {"medium", tr("Medium board")},
             {"large", tr("Large board")}},
            "medium"};
}

Choice SnakePlugin::speedChoice() {
    return {"snake/speed",
            tr("Speed"),
            {{"slow", tr("Slow")}, {"normal", tr("Normal")}, {"fast", tr("Fast")}},
            "normal"};
}

snake::Speed SnakePlugin::chosenSpeed() const {
    return enumNamed<snake::Speed>(snake::speedNames, settings_.valueOf(speedChoice()));
}

QList<AnyBoard> SnakePlugin::watchedArenas() {
    QList<AnyBoard> arenas;
    for (const Size size : {Size{10, 8}, Size{16, 12}, Size{24, 16}, Size{30, 30}}) {
        snake::Arena arena = snake::openArena(size, snake::Edges::Solid);
        arena.title = sizeName(size).toStdString();
        arenas << arena;
    }
    return arenas + shippedIn("campaign")();
}

QWidget* SnakePlugin::makePickerOptions(const QString& mode,
                                        std::function<void(const AnyBoard&)> /*play*/) const {
    return modeNamed(mode) == Mode::Versus ? new LineupForm(settings_) : nullptr;
}

Setup SnakePlugin::setupFor(const QString& mode, std::uint64_t seed) const {
    if (modeNamed(mode) == Mode::Daily)
        return snake::dailySetup(seed);
    const auto size =
        enumNamed<snake::BoardSize>(snake::boardSizeNames, settings_.valueOf(sizeChoice()));
    return modeNamed(mode) == Mode::Walled ? snake::walledSetup(size, chosenSpeed(), seed)
                                           : snake::classicSetup(size, chosenSpeed(), seed);
}

std::optional<Setup> SnakePlugin::setupFor(const QString& mode, const AnyBoard& board,
                                           std::uint64_t seed) const {
    if (!std::holds_alternative<snake::Arena>(board))
        return std::nullopt;
    auto arena = std::get<snake::Arena>(board);
    if (modeNamed(mode) == Mode::Board)
        return snake::boardSetup(arena, seed);
    if (modeNamed(mode) == Mode::Watch)
        return snake::watchSetup(arena, seed);
    // Shipped arenas have speeds of their own, which the choice moves up or down a step.
    const int step = static_cast<int>(chosenSpeed()) - static_cast<int>(snake::Speed::Normal);
    arena.speed = static_cast<snake::Speed>(
        std::clamp(static_cast<int>(arena.speed) + step, 0, static_cast<int>(snake::Speed::Fast)));
    return modeNamed(mode) == Mode::Versus
               ? snake::versusSetup(arena, LineupForm::lineupIn(settings_), seed)
               : snake::campaignSetup(arena, campaignLives, seed);
}

std::unique_ptr<Stage> SnakePlugin::makeStage(Session& session, const StageContext& context) const {
    return std::make_unique<SnakeStage>(dynamic_cast<snake::SnakeSession&>(session), context);
}

// A variant is the board, then the speed, then in Versus the line-up: "24x16 normal".
std::optional<Ranking> SnakePlugin::rankingOf(const Session& session) const {
    const auto& game = dynamic_cast<const snake::SnakeSession&>(session);
    const snake::Arena& arena = game.arena();
    const QString speed =
        QString::fromUtf8(snake::speedNames.at(static_cast<std::size_t>(arena.speed)));
    const auto [people, bots, strength, rounds] = game.lineup();
    switch (game.mode()) {
    case Mode::Watch: return std::nullopt;
    case Mode::Daily: return Ranking{QString::number(game.setup().seed)};
    case Mode::Classic:
    case Mode::Walled:
        return Ranking{QStringLiteral("%1x%2 ").arg(arena.tiles.width()).arg(arena.tiles.height()) +
                       speed};
    case Mode::Versus:
        return Ranking{QStringLiteral("%1 %2 %3 %4 %5 %6")
                           .arg(boardFingerprint(arena), speed)
                           .arg(people)
                           .arg(bots)
                           .arg(bots > 0 ? static_cast<int>(strength) : 0)
                           .arg(rounds),
                       boardTitle(arena)};
    case Mode::Campaign:
    case Mode::Board: break;
    }
    return Ranking{boardFingerprint(arena) + ' ' + speed, boardTitle(arena)};
}

QString SnakePlugin::describe(const QString& mode, const Ranking& ranking) const {
    if (modeNamed(mode) == Mode::Daily)
        return dailyName(ranking.variant);
    const QStringList parts = ranking.variant.split(' ');
    const bool plain = modeNamed(mode) == Mode::Classic || modeNamed(mode) == Mode::Walled;
    QStringList words{plain ? parts.value(0).replace('x', u'×')
                            : translatedBoardText(ranking.boardTitle.toStdString()),
                      speedChoice().labelOf(parts.value(1))};
    if (modeNamed(mode) == Mode::Versus)
        words << LineupForm::describe({parts.value(2).toInt(), parts.value(3).toInt(),
                                       static_cast<snake::Strength>(parts.value(4).toInt()),
                                       parts.value(5).toInt()});
    words.removeAll(QString());
    return words.join(u" · ");
}

} // namespace serpentine
