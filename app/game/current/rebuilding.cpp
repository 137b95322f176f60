#include "app/game/current/rebuilding.h"

#include "core/session/playback.h"
#include "resources/files/words/messages.h"
#include "resources/jobs/background_job.h"

#include <QCoreApplication>
#include <QProgressBar>
#include <QProgressDialog>

namespace serpentine {
namespace {

class RebuildingDialog : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(Resuming)

public:
    RebuildingDialog(const std::shared_ptr<Playback>& playback, QWidget& window)
        : QProgressDialog(tr("Playing the game again up to where it stands…"), tr("Cancel"), 0, 100,
                          &window) {
        setAttribute(Qt::WA_DeleteOnClose);
        // Use a separate bar: QProgressDialog::setValue runs the event loop, and so would re-enter.
        auto* bar = new QProgressBar;
        setBar(bar);
        connect(this, &QProgressDialog::canceled, this, &QDialog::reject);
        connect(this, &QDialog::rejected, this, [this] { job_.cancel(); });
        job_.startPosting(
            [playback, bar](const auto& cancelled, const auto& post) {
                for (int percent = 1; percent <= 100; ++percent) {
                    const std::int64_t stop =
                        std::max(playback->length() * percent / 100, playback->position());
                    if (!playback->seekUnless(stop, cancelled))
                        return;
                    post([bar, percent] { bar->setValue(percent); });
                }
            },
            [this] { accept(); });
    }

private:
    BackgroundJob job_;
};

} // namespace

void rebuildGame(const Recording& recording, QDeadlineTimer deadline, QWidget& window,
                 const std::function<void(const Rebuilt&)>& done) {
    auto started = Playback::start(recording);
    if (!started)
        return done(describe(started.error()));
    const auto playback = std::make_shared<Playback>(*std::move(started));
    const auto handOver = [playback, done] {
        const auto& fault = playback->fault();
        done(fault ? Rebuilt(describe(*fault)) : Rebuilt(playback->session().clone()));
    };
    if (playback->seekUnless(playback->length(), [&deadline] { return deadline.hasExpired(); }))
        return handOver();
    auto* dialog = new RebuildingDialog(playback, window);
    QObject::connect(dialog, &QDialog::accepted, &window, handOver);
    dialog->open();
}

} // namespace serpentine
