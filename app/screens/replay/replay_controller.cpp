#include "app/screens/replay/replay_controller.h"

#include "app/game/current/fair_play.h"
#include "app/game/loop/game_loop.h"
#include "app/screens/replay/replay_bar.h"
#include "core/session/playback.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/messages.h"

namespace serpentine {

void exportReplay(const Recording& recording, QWidget& window) {
    const QString stem = QString::fromStdString(recording.setup.game + '-' + recording.setup.mode +
                                                '-' + std::to_string(recording.score));
    askWhereToSave(
        window, {ReplayController::tr("Save Replay"), {}, stem, replaySuffix, replayFileFilter()},
        [&window, recording](const QString& path) {
            if (const auto saved = saveReplay(recording, path); !saved)
                showWarning(window, ReplayController::tr("The replay was not saved."),
                            saved.error());
        });
}

ReplayController::ReplayController(const Services& services, Navigator& navigator, GamePage& page,
                                   const GameLoop& loop)
    : services_(services), navigator_(navigator), page_(page), loop_(loop) {
    connect(&loop, &GameLoop::advanced, this, &ReplayController::noteIfWatched);
}

ReplayController::~ReplayController() {
    leave();
}

void ReplayController::watch(const Recording& recording) {
    if (const auto playback = Playback::start(recording))
        navigator_.go(route::Replay{std::make_shared<Recording>(recording)});
    else
        showWarning(*page_.window(), tr("This replay cannot be played."),
                    describe(playback.error()));
}

void ReplayController::follow(Screen screen) {
    if (!navigator_.holds(Screen::Replay))
        return leave();
    if (screen != Screen::Replay)
        return player_->setPlaying(false);
    if (const auto& replay = std::get<route::Replay>(navigator_.route()); replay != shown_)
        open(replay);
    GamePage::Heading heading{services_.catalogue.headingOf(player_->playback().session())};
    heading.subtitle = std::exchange(heading.title, tr("Replay")) + " · " + heading.subtitle;
    page_.present(*player_, heading, commands(), new ReplayBar(*player_, &page_));
}

void ReplayController::open(const route::Replay& replay) {
    leave();
    shown_ = replay;
    noted_ = false;
    const Recording& recording = *replay.recording;
    const GameInfo& game = services_.catalogue.gameOf(recording.setup);
    StageContext context{.settings = services_.settings,
                         .sound = services_.sound,
                         .names = {QString::fromStdString(recording.player)}};
    for (const std::string& partner : recording.partners)
        context.names << QString::fromStdString(partner);
    for (const std::string& look : recording.looks)
        context.looks << QString::fromStdString(look);
    player_ = std::make_unique<ReplayPlayer>(
        *Playback::start(recording),
        [&game, context](Session& session) { return game.makeStage(session, nullptr, context); },
        loop_);
    connect(player_.get(), &GameRunner::woken, this, &ReplayController::noteIfWatched);
    if (FairPlay::wouldSpoil(services_.roster, recording, services_.calendar.now()))
        player_->waitWith(tr(
            "Try Beat This first! After you have watched, playing this game counts as with help."));
    if (replay.atMissedMove)
        player_->waitWith(tr("Looking for a better move…"));
    if (game.referee.review)
        review_.start(
            [review = game.referee.review, replay](const auto& cancelled) {
                auto playback = *Playback::start(*replay.recording);
                return review(playback.session(), playback, cancelled);
            },
            std::bind_front(&ReplayController::takeRemarks, this));
}

void ReplayController::takeRemarks(const QList<Remark>& remarks) {
    player_->setRemarks(remarks);
    // The player may not have waited.
    if (!shown_.atMissedMove || player_->preface().isEmpty())
        return;
    player_->waitWith(remarks.isEmpty() ? tr("No better move was found.") : QString());
    player_->showNextRemark();
}

QList<Command> ReplayController::commands() {
    const auto beat = [this] {
        player_->setPlaying(false);
        Q_EMIT beatRequested(*shown_.recording);
    };
    const auto takeOver = [this] {
        if (player_->isSeeking())
            player_->cancelSeek();
        player_->setPlaying(false);
        Q_EMIT takeOverRequested(player_->recordingSoFar());
    };
    QList<Command> commands{
        {.id = "beat", .text = tr("Beat This"), .run = beat, .symbol = Symbol::Trophy}};
    if (player_->playback().session().traits().people > 0)
        commands << Command{.id = "takeOver",
                            .text = tr("Play From Here"),
                            .run = takeOver,
                            .symbol = Symbol::Play};
    return commands << Command{.id = "export",
                               .text = tr("Save…"),
                               .run = [this] { exportReplay(*shown_.recording, *page_.window()); },
                               .symbol = Symbol::Save}
                    << Command{.id = "back",
                               .text = tr("Back"),
                               .run = [this] { navigator_.back(); },
                               .symbol = Symbol::Back};
}

void ReplayController::noteIfWatched() {
    if (player_ && player_->playback().position() > 0 && !std::exchange(noted_, true))
        FairPlay::noteWatched(services_.roster, *shown_.recording, services_.calendar.now());
}

void ReplayController::leave() {
    if (!player_)
        return;
    review_.cancel();
    page_.clear();
    player_.reset();
    shown_ = {};
}

} // namespace serpentine
