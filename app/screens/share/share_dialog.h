#pragma once

#include "app/screens/share/parcel.h"
#include "resources/jobs/job_queue.h"

#include <QDialog>

class QLabel;

namespace serpentine {

class Button;
class PostcardView;

/// Offers a board, a pack or a result as a message, a picture or a file. It opens as it is made,
/// and deletes itself when it closes.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(const BoardOrPack& content, QWidget& window);
    ShareDialog(Recordings games, const Catalogue& catalogue, QWidget& window);

private:
    explicit ShareDialog(QWidget& window);

    void offer(Parcel parcel);
    void say(const QString& words);
    void warn(const QStringList& warnings);
    void copyMessage();
    void save(const QString& suffix, const std::function<WriteResult(const QString&)>& write);

    std::optional<Parcel> parcel_;
    PostcardView* view_;
    QLabel* warning_;
    QLabel* status_;
    Button* message_;
    Button* picture_;
    Button* file_;
    BackgroundJob job_{&JobQueue::solver()};
};

} // namespace serpentine
