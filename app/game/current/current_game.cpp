#include "app/game/current/current_game.h"

#include "app/data/players/present_names.h"
#include "app/game/current/last_mode.h"
#include "app/game/loop/live_game.h"
#include "core/session/session.h"

namespace serpentine {
namespace {

/// If the process is killed, at most this much play is lost.
constexpr std::chrono::seconds saveDelay{1};

} // namespace

CurrentGame::CurrentGame(GamePlan plan, const PlayServices& services)
    : plan_(std::move(plan)), services_(services),
      dedication_(Catalogue::dedicationOf(session().setup())) {
    services.roster.holdTurn(true);
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(saveDelay);
    connect(&saveTimer_, &QTimer::timeout, this, &CurrentGame::save);
    session().changed.connect([this] { follow(); });
    session().ended.connect([this] { save(); });

    if (plan_.ghost)
        ghost_.emplace(underPresentNames(*plan_.ghost, services.roster)).follow(session());
    if (!isTestPlay())
        fairPlay_.emplace(services.roster, services.seeds, session(), plan_.meta);
    if (isRanked())
        record_ = services.results.recordFor(session());

    const GameInfo& game = services.catalogue.gameOf(session().setup());
    const QStringList names = QStringList{services.roster.current().name} + plan_.meta.partners;
    live_ = std::make_unique<LiveGame>(session(), [&](Driver& driver) {
        return game.makeStage(session(), showsGhost() ? &ghost_->session() : nullptr,
                              {services.settings, services.sound, &driver, names,
                               services.results.looksIn(session(), plan_.meta.partners),
                               isRanked()});
    });
    // Neither a designer nor the autopilot needs lessons.
    if (!isTestPlay() && session().traits().people > 0)
        tutor_.emplace(game, stage(), services.roster);
}

CurrentGame::~CurrentGame() {
    // Destroy the tutor first, so that its last lesson is credited before the player can change.
    tutor_.reset();
    services_.roster.holdTurn(false);
}

Stage& CurrentGame::stage() const {
    return live_->stage();
}

bool CurrentGame::keepsBoardSecret() const {
    return isRanked() && session().traits().timed && !session().inputs().empty() &&
           !session().isOver();
}

bool CurrentGame::showsGhost() const {
    const bool isFair = fairPlay_ && !fairPlay_->assistance();
    return ghost_ && (!isFair || !services_.catalogue.modeOf(session().setup()).daily);
}

Recording CurrentGame::recording() const {
    return services_.results.recordingOf(session(), plan_.meta.partners);
}

void CurrentGame::amend(Status& status) const {
    if (!dedication_.greeting.isEmpty()) {
        status.greeting = translatedBoardText(dedication_.greeting.toStdString());
        status.signature = dedication_.signature();
    }
    if (ghost_)
        status.readouts << ghost_->readouts();
    if (!isRanked() || !fairPlay_->assistance()) {
        //: The best score so far.
        if (record_ && !ghost_)
            status.readouts << Readout{.label = tr("Record"), .value = localNumber(*record_)};
        return;
    }
    status.readouts << Readout{.label = tr("With help")};
    if (status.stars)
        status.stars->capAt(Player::mostStars - 1);
}

CurrentGame::Price CurrentGame::priceOfHelp() const {
    if (!isRanked() || fairPlay_->assistance())
        return Price::Nothing;
    const auto meter = stage().reporter().status().stars;
    return meter && meter->stars == Player::mostStars ? Price::RecordAndStar : Price::Record;
}

void CurrentGame::checkFairness() {
    if (fairPlay_ && !result_)
        fairPlay_->judge();
}

void CurrentGame::save() {
    saveTimer_.stop();
    if (isTestPlay() || result_ || session().inputs().empty() || session().traits().people == 0)
        return;
    // The Daily has a button of its own.
    if (const Setup& setup = session().setup();
        isRanked() && !std::exchange(isNoted_, true) && !services_.catalogue.modeOf(setup).daily)
        noteLastPlayed(services_.roster, plan_.meta, services_.catalogue.placeOf(setup));
    services_.unfinished.save(plan_.meta, recording(), ghost_ ? &ghost_->recording() : nullptr,
                              services_.seeds.now());
}

const GameResults::Result& CurrentGame::conclude() {
    if (!result_) {
        // Set the result first, because storing the game may call `save` again.
        result_.emplace();
        if (!isTestPlay())
            result_ =
                services_.results.enter(plan_.meta, session(), stage().reporter().conclusion());
    }
    return *result_;
}

void CurrentGame::close() {
    live_->setPaused(true);
    if (session().isOver())
        conclude();
    save();
}

void CurrentGame::follow() {
    if (fairPlay_)
        fairPlay_->follow();
    if (ghost_)
        ghost_->follow(session());
    if (!saveTimer_.isActive())
        saveTimer_.start();
}

} // namespace serpentine
