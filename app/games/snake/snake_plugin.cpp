#include "app/games/snake/snake_plugin.h"

#include "app/game/catalogue/mode_parts.h"
#include "app/game/progress/looks.h"
#include "app/games/snake/snake_end_picture.h"
#include "app/games/snake/snake_stage.h"
#include "app/games/snake/variants_page.h"
#include "app/games/snake/versus/lineup_form.h"
#include "app/games/snake/versus/versus_arenas.h"
#include "app/games/snake/versus/versus_together.h"
#include "app/platform/seed_source.h"
#include "core/session/games.h"
#include "core/session/snake/daily_targets.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/stock_arenas.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/art/snake/snake_portrait.h"
#include "resources/files/words/snake_names.h"

namespace serpentine {
namespace {

bool isMatch(const snake::ModeTraits* mode) {
    return mode && mode->seats == snake::ModeTraits::Seating::Lineup;
}

Status briefOfArena(const AnyBoard& board, const Theme& /*theme*/) {
    return SnakeReport::brief(std::get<snake::Arena>(board));
}

QList<qint64> dailyTargetsOn(QDate day, qint64 silver) {
    const int version = rulesOfMode(traitsOf(snake::Mode::Daily), dailySeed(day));
    if (!hasMedals(snake::rulebook[version - 1]))
        return {};
    const snake::Targets targets = snake::targetsFor(static_cast<int>(silver) - 1);
    return {targets.begin(), targets.end()};
}

snake::Arena walledSquare() {
    snake::Arena arena{.tiles = Grid<snake::Tile>({5, 5}, snake::Tile::Wall)};
    for (const Cell cell : CellRange({3, 3}))
        arena.tiles[cell + Cell{1, 1}] = snake::Tile::Floor;
    return arena;
}

} // namespace

GameInfo SnakePlugin::info() const {
    return {.id = QString::fromUtf8(snake::gameName),
            .title = SnakeNames::game(),
            .banner = paintSnakePortrait,
            .tone = tones::orange,
            .backing = backings::lawn,
            .emblem = paintSnakeEmblem,
            .modes = modes(),
            .choices = {sizeChoice(), speedChoice(), fruitChoice(), SplitClock::choice()},
            .badges = badges(),
            .tune = Tune::Bouncy,
            .help = std::bind_front(&SnakePlugin::help, this),
            .briefOf = briefOfArena,
            .lookOf = outfitWordsOf,
            .targetsOn = dailyTargetsOn,
            .makeStage = makeOwnStage<SnakeStage, snake::SnakeSession>,
            .paintEnd = forOwnSession(paintSnakeEnd),
            .together = versusTogether(),
            .referee = referee(),
            .plugin = this};
}

QList<ModeInfo> SnakePlugin::modes() const {
    using enum snake::Mode;
    using enum Landscape;
    QList<ModeInfo> modes{
        setIn(Hills, 0x3cb868,
              offered<SnakeNames>(traitsOf(Classic), tr("Eat, grow and go through the edges"),
                                  snakesPicture({3, 3}, {{{2, 2}, "LLUUR"}}, {{{2, 1}}}))),
        setIn(Castle, 0x6a78e0,
              offered<SnakeNames>(traitsOf(Walled), tr("Eat and grow, but keep off the edges"),
                                  arenaPicture(walledSquare(), {{{3, 3}, "LLUU"}}, {{{3, 1}}}))),
        setIn(Cavern, 0xc04a9a, variants()),
        setIn(Forest, 0x2f9a78, campaign()),
        setIn(Ruins, 0xe8703c, versus()),
        setIn(Dunes, 0xe8ae3c,
              offered<SnakeNames>(traitsOf(Daily), tr("One arena, the same for everyone today"),
                                  paintCalendar)),
        setIn(Sea, 0x3c9ae8,
              offered<SnakeNames>(traitsOf(Watch), tr("See a bot fill the whole board"),
                                  snakesPicture({4, 4}, {{{0, 0}, "RRRDDDLLLUURRDL", 9}}),
                                  watchedArenas))};
    for (ModeInfo& mode : modes)
        if (const auto* traits = table::find(snake::modeTable, mode.id.toStdString());
            traits && traits->hasLayout)
            mode.choices = {sizeChoice(), speedChoice(), fruitChoice()};
    return modes;
}

ModeInfo SnakePlugin::variants() const {
    return {.id = "variants",
            .title = tr("Twists"),
            .description = tr("Ten new rules to mix as you like"),
            .picture = variantPicture(snake::Variant::Winged),
            .form = [this](const FormLinks& links) {
                auto* page = new VariantsPage(settings_, links.seed);
                QObject::connect(
                    page, &VariantsPage::chosen, page,
                    [this, start = links.start](snake::Mode mode, snake::Variants mix) {
                        Setup wish = setupFor(QString::fromUtf8(traitsOf(mode).name), 0);
                        if (!mix.empty())
                            wish.options["variants"] = mix.text();
                        start(currentSetup(wish));
                    });
                return page;
            }};
}

ModeInfo SnakePlugin::versus() const {
    ModeInfo mode = offered<SnakeNames>(
        traitsOf(snake::Mode::Versus), tr("Up to four friends, and bots to beat"),
        snakesPicture({3, 3}, {{{0, 2}, "UUR", 1}, {{2, 0}, "DDL", 3}}), shippedIn("versus"));
    mode.takesOwnBoards = true;
    mode.pickerOptions = [this](std::uint64_t, const auto&) { return new LineupForm(settings_); };
    return mode;
}

Choice SnakePlugin::sizeChoice() {
    return {"snake/size", tr("Board size"),
            optionsOf<SnakeNames, snake::BoardSize>(snake::boardSizeNames), "medium", true};
}

Choice SnakePlugin::speedChoice() {
    return {"snake/speed", tr("Speed"), optionsOf<SnakeNames, snake::Speed>(snake::speedNames),
            "normal",      true,        "slow"};
}

Choice SnakePlugin::fruitChoice() {
    Choice choice{"snake/fruit", tr("Fruit on the board"), {}, "1", true};
    for (const std::string_view name : snake::helpingNames) {
        const QString count = QString::fromUtf8(name);
        choice.options.append({count, SnakeNames::fruit(count.toInt())});
    }
    return choice;
}

snake::Speed SnakePlugin::adjusted(snake::Speed speed) const {
    const int chosen =
        table::named<int>(snake::speedNames, settings_.valueOf(speedChoice()).toStdString())
            .value();
    const int step = chosen - static_cast<int>(snake::Speed::Normal);
    return static_cast<snake::Speed>(
        std::clamp(static_cast<int>(speed) + step, 0, static_cast<int>(snake::Speed::Fast)));
}

QList<ShippedBoard> SnakePlugin::watchedArenas() {
    QList<ShippedBoard> arenas;
    for (const Size size : {Size{10, 8}, Size{16, 12}, Size{24, 16}, Size{30, 30}}) {
        snake::Arena arena = snake::openArena(size, snake::Edges::Solid);
        arena.title = SnakeNames::of(size).toStdString();
        arenas << ShippedBoard{.board = arena};
    }
    return arenas + openShippedBoards("campaign");
}

Setup SnakePlugin::setupFor(const QString& mode, std::uint64_t seed) const {
    Setup wish{.game = std::string(snake::gameName), .mode = mode.toStdString(), .seed = seed};
    if (const auto* traits = table::find(snake::modeTable, wish.mode); traits && traits->hasLayout)
        wish.options = {{"size", settings_.valueOf(sizeChoice()).toStdString()},
                        {"speed", settings_.valueOf(speedChoice()).toStdString()}};
    // The usual single fruit is left out, so that earlier releases can read the replay.
    if (const QString fruit = settings_.valueOf(fruitChoice());
        !wish.options.empty() && fruit != fruitChoice().standard)
        wish.options["fruit"] = fruit.toStdString();
    return currentSetup(wish);
}

std::optional<Setup> SnakePlugin::setupFor(const QString& mode, const AnyBoard& board,
                                           std::uint64_t seed) const {
    if (!std::holds_alternative<snake::Arena>(board))
        return std::nullopt;
    auto arena = std::get<snake::Arena>(board);
    const auto* traits = table::find(snake::modeTable, mode.toStdString());
    if (isMatch(traits))
        arena = versusArenaFor(LineupForm::lineupIn(settings_).snakes(), arena);
    if (isMatch(traits) || (traits && traits->hasLives))
        arena.speed = adjusted(arena.speed);
    if (isMatch(traits))
        return matchOn(arena, LineupForm::lineupIn(settings_), seed,
                       LineupForm::contestIn(settings_));
    Setup wish = snake::setupOn(arena, snake::Mode::Board, seed);
    wish.mode = mode.toStdString();
    return currentSetup(wish);
}

std::optional<Setup> SnakePlugin::setupAgainst(int bots, const AnyBoard& board,
                                               std::uint64_t seed) const {
    const auto* arena = std::get_if<snake::Arena>(&board);
    if (!arena)
        return std::nullopt;
    return matchOn(*arena, {1, bots, LineupForm::lineupIn(settings_).strength, 1}, seed,
                   LineupForm::contestIn(settings_));
}

QStringList SnakePlugin::partnersFor(const Setup& setup) const {
    const int people = QString::fromStdString(setup.option("people")).toInt();
    return LineupForm::partnersIn(settings_).mid(0, std::max(people - 1, 0));
}

} // namespace serpentine
