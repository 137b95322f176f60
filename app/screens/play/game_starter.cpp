#include "app/screens/play/game_starter.h"

#include "app/game/loop/game_loop.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/messages.h"

namespace serpentine {

using PlanKind = GamePlan::Kind;

void GameStarter::startMode(const QString& game, const QString& mode,
                            std::optional<std::uint64_t> seed) {
    if (const ModeInfo info = services_.catalogue.mode(game, mode); !info.hasPicker())
        return start(services_.catalogue.find(game)->plugin->setupFor(
            mode, seed.value_or(services_.seeds.next(info.daily))));
    if (navigator_.current() != Screen::Modes)
        navigator_.home();
    navigator_.go(route::ModePicker{game, mode, seed});
}

void GameStarter::startOrContinue(const Setup& setup) {
    const auto saved = unfinishedLike(setup);
    saved ? continueGame(*saved) : start(setup);
}

void GameStarter::startInPack(const PackPlace& board) {
    const Setup setup =
        services_.catalogue.setupFor(boardToPlay(*board.pack, board.place), services_.seeds.next());
    const auto saved = unfinishedLike(setup);
    saved ? continueGame(*saved, board) : launch(setup, {.inPack = board});
}

void GameStarter::playAgain(std::optional<std::uint64_t> seed) {
    const GamePlan& last = current_->plan();
    Setup setup = last.session->setup();
    const GamePlugin& plugin = *services_.catalogue.gameOf(setup).plugin;
    if (!seed && last.session->isOver())
        setup = plugin.rematchOf(setup);
    if (!seed)
        seed = services_.seeds.next(services_.catalogue.modeOf(setup).daily);
    if (last.ghost && seed == setup.seed)
        return launch(setup, {.ghost = last.ghost});
    setup.seed = *seed;
    // The last game may have begun under earlier rules, or on an earlier version of its board.
    if (const auto place = services_.catalogue.placeOf(setup)) {
        const ModeInfo mode = services_.catalogue.modeOf(setup);
        setup = *plugin.setupFor(mode.id, mode.boards()[*place].board, setup.seed);
    }
    launch(currentSetup(setup),
           {.kind = current_->isTestPlay() ? PlanKind::TestPlay : PlanKind::New,
            .meta = {.partners = last.meta.partners},
            .inPack = last.inPack});
}

void GameStarter::continueGame(const GameMeta& meta, const std::optional<PackPlace>& inPack) {
    const QString refusal = tr("This game cannot be continued.");
    const auto saved = services_.unfinished.fetch(meta);
    if (!saved)
        return showWarning(window_, refusal, saved.error());
    load(meta, *saved, [this, refusal, inPack, saved = *saved](const Loaded& plan) {
        if (!plan) {
            const auto file = services_.unfinished.setAside(saved);
            showWarning(window_,
                        file ? tr("This game cannot be continued. Its file is kept as %1.")
                                   .arg(QDir::toNativeSeparators(file->filePath()))
                             : refusal,
                        plan.error());
        } else if (!plan->session->isOver() && services_.results.isStored(plan->meta)) {
            services_.unfinished.remove(plan->meta);
            showWarning(window_, refusal,
                        tr("It has been played to its end already, and is among the scores."));
        } else {
            GamePlan placed = *plan;
            placed.inPack = inPack;
            Q_EMIT ready(placed);
        }
    });
}

void GameStarter::takeOver(const Recording& recording) {
    rebuild(recording, [this](const Rebuilt& session) {
        if (session)
            makeRoomFor({PlanKind::Continued, *session, metaFor((*session)->setup(), false)});
    });
}

void GameStarter::beat(const Recording& recording) {
    rebuild(recording, [this, recording](const Rebuilt& played) {
        if (!played)
            return showWarning(window_, tr("This replay cannot be played."), played.error());
        Recording ghost = recording;
        // Use the score that the replay really earns, not the one that its file claims.
        ghost.score = (*played)->score();
        Setup setup = ghost.setup;
        if ((*played)->traits().people == 0)
            setup = services_.catalogue.gameOf(setup).plugin->withAPerson(setup);
        launch(setup, {.ghost = std::move(ghost)});
    });
}

QList<std::pair<GameMeta, Setup>> GameStarter::unfinishedIn(const QString& game,
                                                            const QString& mode) const {
    QList<std::pair<GameMeta, Setup>> games;
    for (const GameMeta& meta : services_.unfinished.list())
        if (meta.ranked && meta.game == game && meta.mode == mode)
            if (const auto setup = services_.unfinished.setupOf(meta))
                games.append({meta, *setup});
    return games;
}

std::optional<GameMeta> GameStarter::unfinishedLike(const Setup& setup) const {
    const Catalogue& catalogue = services_.catalogue;
    const auto isLike = [&](const Setup& old) {
        if (catalogue.modeOf(setup).daily)
            return old.seed == setup.seed;
        // A shipped board is the same at any speed, and in any release's words.
        const auto place = catalogue.placeOf(setup);
        const Setup rematch = catalogue.gameOf(setup).plugin->rematchOf(setup);
        return (old.options == setup.options || old.options == rematch.options) &&
               (place ? place == catalogue.placeOf(old) : old.board == setup.board);
    };
    for (const auto& [meta, old] :
         unfinishedIn(QString::fromStdString(setup.game), QString::fromStdString(setup.mode)))
        if (isLike(old))
            return meta;
    return std::nullopt;
}

std::optional<int> GameStarter::unfinishedBoard(const GameInfo& game, const ModeInfo& mode) const {
    for (const auto& [meta, old] : unfinishedIn(game.id, mode.id))
        if (const auto place = services_.catalogue.placeOf(old);
            place &&
            unfinishedLike(*game.plugin->setupFor(mode.id, mode.boards()[*place].board, 0)))
            return place;
    return std::nullopt;
}

GameMeta GameStarter::metaFor(const Setup& setup, bool ranked) const {
    return {.game = QString::fromStdString(setup.game),
            .mode = QString::fromStdString(setup.mode),
            .ranked = ranked,
            .startedAt = services_.seeds.now(),
            .partners = services_.catalogue.gameOf(setup).plugin->partnersFor(setup)};
}

void GameStarter::launch(const Setup& setup, GamePlan plan) {
    auto session = startSession(setup);
    if (!session)
        return showWarning(window_, tr("This board cannot be played."),
                           session.error().code == FaultCode::Unplayable
                               ? tr("The editor can show you why.")
                               : describe(session.error()));
    plan.session = *std::move(session);
    if (plan.kind == PlanKind::TestPlay) {
        Q_EMIT ready(plan);
    } else {
        const QStringList partners = plan.meta.partners;
        plan.meta = metaFor(setup, true);
        if (!partners.isEmpty())
            plan.meta.partners = partners;
        makeRoomFor(plan);
    }
}

// A player has one unfinished game in each mode, and one more that is not ranked.
void GameStarter::makeRoomFor(const GamePlan& plan) {
    if (current_)
        current_->save();
    QList<GameMeta> inTheWay = services_.unfinished.list();
    inTheWay.removeIf([&meta = plan.meta](const GameMeta& old) {
        return old.game != meta.game || old.mode != meta.mode || old.ranked != meta.ranked;
    });
    takeNextOld({plan, inTheWay});
}

void GameStarter::takeNextOld(Pending pending) {
    if (pending.undecided.isEmpty()) {
        Q_EMIT ready(pending.plan);
        // Remove them only after `ready`, which makes the previous game save itself once more.
        for (const GameMeta& old : std::as_const(pending.replaced))
            services_.unfinished.remove(old);
        return;
    }
    const GameMeta meta = pending.undecided.takeFirst();
    if (isCurrent(meta))
        return decideOn(current_->plan(), pending);
    // A saved game that cannot be read is left in place.
    const auto saved = services_.unfinished.fetch(meta);
    if (!saved)
        return takeNextOld(pending);
    load(meta, *saved, [this, pending](const Loaded& old) {
        old ? decideOn(*old, pending) : takeNextOld(pending);
    });
}

void GameStarter::decideOn(const GamePlan& old, Pending pending) {
    const Session& session = *old.session;
    const std::uint64_t seed = session.setup().seed;
    const bool isDaily = services_.catalogue.modeOf(session.setup()).daily;
    // Today's Daily has only one fair try, so starting another day's must not replace it.
    const bool isTodays =
        isDaily && seed != pending.plan.session->setup().seed && seed == services_.seeds.next(true);
    if (session.isOver() && !isCurrent(old.meta)) {
        // The game ended, but the program quit before the result was stored.
        const auto stars = services_.catalogue.gameOf(session.setup()).referee.stars(session);
        services_.results.enter(old.meta, session, {.stars = stars.value_or(0), .unrated = !stars});
    } else if (!session.isOver() && !isTodays) {
        pending.replaced << old.meta;
        if (session.inputs().size() >= (isDaily ? 1 : inputsOfALongGame) &&
            !services_.results.isStored(old.meta))
            return askToReplace(old, pending);
    }
    takeNextOld(std::move(pending));
}

void GameStarter::askToReplace(const GamePlan& old, const Pending& pending) {
    const auto points = static_cast<int>(std::min<std::int64_t>(old.session->score(), INT_MAX));
    const auto keepOld = [this, old] {
        isCurrent(old.meta) ? navigator_.returnToGame() : Q_EMIT ready(old);
    };
    showQuestion(
        window_,
        {tr("You have an unfinished game in this mode, with %Ln point(s). A new game replaces it.",
            nullptr, points)},
        {{tr("Continue It"), QMessageBox::AcceptRole, keepOld},
         {tr("Start a New Game"), QMessageBox::DestructiveRole,
          [this, pending] { takeNextOld(pending); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void GameStarter::load(const GameMeta& meta, const UnfinishedGame& saved,
                       const std::function<void(const Loaded&)>& done) {
    const auto recording = recordingFromText(saved.recording);
    if (!recording)
        return done(recording.error());
    GamePlan plan{.kind = PlanKind::Continued, .meta = meta};
    plan.meta.partners = partnersIn(*recording);
    // A game can go on without its ghost.
    if (const auto ghost = recordingFromText(saved.ghost);
        ghost && ghost->setup.game == recording->setup.game && startSession(ghost->setup))
        plan.ghost = *ghost;
    rebuild(*recording, [plan, done, savedAt = saved.savedAt](const Rebuilt& session) mutable {
        if (!session)
            return done(session.error());
        plan.session = *session;
        if (plan.session->isOver())
            plan.meta.endedAt = savedAt;
        done(plan);
    });
}

void GameStarter::rebuild(const Recording& recording,
                          const std::function<void(const Rebuilt&)>& done) {
    // A shorter wait gets no progress dialog, which would only flash.
    constexpr std::chrono::milliseconds unnoticedWait{200};
    rebuildGame(recording, loop_.deadlineIn(unnoticedWait), window_, done);
}

/// Returns the partners' current names. One who was removed or is already seated becomes a guest.
QStringList GameStarter::partnersIn(const Recording& recording) const {
    QStringList names;
    for (const std::string& name : recording.partners) {
        const Player* partner = services_.roster.findByAnyName(QString::fromStdString(name));
        const bool seated = partner && (partner->id == services_.roster.current().id ||
                                        names.contains(partner->name));
        names << (partner && !seated ? partner->name : QString());
    }
    return names;
}

} // namespace serpentine
