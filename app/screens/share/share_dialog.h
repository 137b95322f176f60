#pragma once

#include "app/screens/share/parcel.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/jobs/job_queue.h"

#include <QDialog>

class QLabel;

namespace serpentine {

class Button;
class ClipMaker;
class PostcardView;

/// Offers a board, a pack or a result as a message, a picture or a file, and one game also as a
/// clip. It opens as it is made, and deletes itself when it closes.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// What a clip needs besides its game.
    struct ClipSource {
        Settings& settings;
        QDate today;
        std::optional<std::int64_t> position; ///< As in a `ClipMaker::Order`.
    };

    ShareDialog(const BoardOrPack& content, QWidget& window);
    ShareDialog(Recordings games, const Catalogue& catalogue, const ClipSource& clips,
                QWidget& window);
    ~ShareDialog() override;

Q_SIGNALS:
    void clipSaved();

private:
    explicit ShareDialog(QWidget& window);

    void offer(Parcel parcel);
    void say(const QString& words);
    void warn(const QStringList& warnings);
    void copyMessage();
    void askForPath(const QString& suffix, const PathChosen& done);
    void save(const QString& suffix, const std::function<WriteResult(const QString&)>& write);
    /// Warns if the file could not be saved, and otherwise says `news`, with its name for %1.
    void report(const QString& path, const WriteResult& saved, const QString& news);
    void offerClip(const PlayedGame& game, const Catalogue& catalogue, const ClipSource& source);
    void makeClip(std::unique_ptr<ClipMaker> maker, const QString& path);
    void stopClip();

    std::optional<Parcel> parcel_;
    PostcardView* view_;
    QLabel* warning_;
    QLabel* status_;
    Button* message_;
    Button* picture_;
    Button* clip_;
    Button* file_;
    std::unique_ptr<ClipMaker> clipMaker_;
    BackgroundJob job_{&JobQueue::solver()};
};

} // namespace serpentine
