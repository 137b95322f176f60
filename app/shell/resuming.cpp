#include "app/shell/resuming.h"

#include "core/session/playback.h"
#include "resources/files/messages.h"
#include "resources/jobs/background_job.h"

#include <QCoreApplication>
#include <QProgressBar>
#include <QProgressDialog>

namespace serpentine {
namespace {

struct Resuming {
    Q_DECLARE_TR_FUNCTIONS(Resuming)
};

/// A dialog for less would only flash.
constexpr std::chrono::milliseconds unnoticedWait{200};

/// False if cancelled. The thread may then go on using the playback for a moment.
bool finishInBackground(const std::shared_ptr<Playback>& playback, QWidget& window) {
    QProgressDialog dialog(Resuming::tr("Playing the game again up to where it stands…"),
                           Resuming::tr("Cancel"), 0, 100, &window);
    // The dialog's own setValue would run the event loop, and with it the next call.
    auto* bar = new QProgressBar;
    dialog.setBar(bar);
    BackgroundJob job;
    job.startPosting(
        [playback, bar](const auto& cancelled, const auto& post) {
            for (int percent = 1; percent <= 100; ++percent) {
                const std::int64_t stop =
                    std::max(playback->length() * percent / 100, playback->position());
                if (!playback->seekUnless(stop, cancelled))
                    return;
                post([bar, percent] { bar->setValue(percent); });
            }
        },
        [&dialog] { dialog.accept(); });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

Result<std::unique_ptr<Session>, QString> resumeWithProgress(const Recording& recording,
                                                             const ShellContext& shell) {
    auto started = Playback::start(recording);
    if (!started)
        return describe(started.error());
    const auto playback = std::make_shared<Playback>(*std::move(started));
    const QDeadlineTimer deadline = shell.loop.deadlineIn(unnoticedWait);
    if (!playback->seekUnless(playback->length(), [&deadline] { return deadline.hasExpired(); }) &&
        !finishInBackground(playback, *shell.page.window()))
        return std::unique_ptr<Session>();
    if (playback->fault())
        return describe(*playback->fault());
    return std::move(*playback).takeSession();
}

} // namespace serpentine
