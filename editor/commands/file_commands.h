#pragma once

#include "core/base/random.h"
#include "core/session/pack.h"
#include "editor/commands/saver.h"
#include "editor/document/board_kit.h"
#include "editor/document/tabs.h"
#include "resources/jobs/background_job.h"

#include <QObject>

class QWidget;

namespace serpentine {

/// Everything that opens or closes a board, with the questions that go with it. A command says
/// itself why it has failed.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Then = Saver::Then;

    FileCommands(QWidget& page, Document& document, Tabs& tabs, FileFollower& follower,
                 Saver& saver, RecentFiles& recent, QString boardsFolder, std::uint64_t seed);

    /// Offers to save each modified tab, before the program ends. Cancelling skips `then`.
    void confirmDiscard(const Then& then) { confirmDiscardFrom(0, then); }
    void closeTab(int index);
    void edit(const AnyBoard& board);
    /// Like `edit`, but marks the board as modified, since it cannot be obtained again.
    void editUnsaved(const AnyBoard& board);
    void start(const Starter& starter);
    /// Returns whether the board is open now.
    bool open(const BoardPlace& place);
    void browse();
    void recover();

    void copyText();
    void paste();

Q_SIGNALS:
    /// The clipboard has something other than a board's text, such as a pack or a picture.
    void pasteHandedOn();
    /// Reports a success that would otherwise have no visible effect.
    void announced(const QString& message);

private:
    void confirmDiscardFrom(int tab, const Then& then);
    void offerRecovery();
    void confirmDropping(const Then& then);
    bool bringBack(const Recovery::Abandoned& work);

    QWidget& page_;
    Document& document_;
    Tabs& tabs_;
    FileFollower& follower_;
    Saver& saver_;
    RecentFiles& recent_;
    QString boardsFolder_;
    Random seeds_;
    BackgroundJob making_;
    bool offeredOtherWork_ = false;
};

} // namespace serpentine
