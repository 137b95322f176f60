#include "app/shell/replay_controller.h"

#include "app/play/replay_player.h"
#include "app/shell/fair_play.h"
#include "core/session/playback.h"
#include "resources/files/messages.h"
#include "resources/files/replay_file.h"
#include "resources/theme/save_dialog.h"

namespace serpentine {

ReplayController::ReplayController(const ShellContext& shell) : shell_(shell) {
    connect(&shell.loop, &GameLoop::advanced, this, &ReplayController::noteIfWatched);
}

ReplayController::~ReplayController() {
    leave();
}

void ReplayController::watch(const Recording& recording) {
    auto playback = Playback::start(recording);
    if (!playback)
        return shell_.complain(tr("This replay cannot be played."), describe(playback.error()));
    shell_.flow.pause();
    leave();
    const GamePlugin& game = shell_.catalogue.gameOf(recording.setup);
    QStringList names{QString::fromStdString(recording.player)};
    for (const std::string& partner : recording.partners)
        names << QString::fromStdString(partner);
    noted_ = false;
    player_ = std::make_unique<ReplayPlayer>(
        *std::move(playback),
        [this, &game, names](Session& session) {
            return game.makeStage(session,
                                  {shell_.profile.settings, shell_.profile.sound, false, names});
        },
        shell_.loop);
    connect(player_.get(), &Show::woken, this, &ReplayController::noteIfWatched);
    if (FairPlay::wouldSpoil(shell_.profile, recording))
        player_->waitWith(
            tr("New to you. Beat it first: once you have watched, this deal counts as assisted."));
    if (const auto review = game.reviewer())
        review_.start(
            [review, recording](const auto& cancelled) { return review(recording, cancelled); },
            [this](const QList<Remark>& remarks) { player_->setRemarks(remarks); });
    shell_.flow.visit(Screen::Replay);
}

void ReplayController::noteIfWatched() {
    if (player_ && player_->playback().position() > 0 && !std::exchange(noted_, true))
        FairPlay::noteWatched(shell_.profile, player_->playback().recording());
}

void ReplayController::exportReplay(const Recording& recording) {
    const QString stem = QString::fromStdString(recording.setup.game + '-' + recording.setup.mode +
                                                '-' + std::to_string(recording.score));
    askWhereToSave(
        *shell_.page.window(), {tr("Export Replay"), {}, stem, replaySuffix, replayFileFilter()},
        [this, recording](const QString& path) {
            if (const auto error = path.isEmpty() ? std::nullopt : saveReplay(recording, path))
                shell_.complain(tr("The replay was not saved."), *error);
        });
}

void ReplayController::follow(Screen screen) {
    if (!shell_.flow.holds(Screen::Replay))
        return leave();
    if (screen != Screen::Replay)
        return player_->setPlaying(false);

    PlayPage::Heading heading = shell_.headingOf(player_->playback().session());
    heading.title = tr("Replay: %1").arg(heading.title);
    const auto takeOver = [this] {
        if (player_->isSeeking())
            player_->cancelSeek();
        player_->setPlaying(false);
        Q_EMIT takeOverRequested(player_->recordingSoFar());
    };
    QList<Command> commands{
        {.id = "export",
         .text = tr("Export…"),
         .run = [this] { exportReplay(player_->playback().recording()); }},
        {.id = "back", .text = tr("Back"), .run = [this] { shell_.flow.back(); }}};
    // A game that is never ranked plays itself, and has no keys to take over.
    if (player_->playback().session().ranking())
        commands.prepend({.id = "takeOver", .text = tr("Take Over"), .run = takeOver});
    commands.prepend({.id = "beat", .text = tr("Beat This"), .run = [this] {
                          player_->setPlaying(false);
                          Q_EMIT beatRequested(player_->playback().recording());
                      }});
    shell_.page.present(*player_, heading, commands);
    shell_.loop.setShow(player_.get());
}

void ReplayController::leave() {
    if (!player_)
        return;
    review_.cancel();
    shell_.page.clear();
    shell_.loop.setShow(nullptr);
    player_.reset();
}

} // namespace serpentine
