#pragma once

#include "core/base/random.h"
#include "core/session/pack.h"
#include "editor/document/board_kit.h"
#include "editor/document/tabs.h"
#include "resources/jobs/background_job.h"

#include <QObject>

class QWidget;

namespace serpentine {

class IniFile;

/// Everything that opens or closes a board or writes it out, with the questions that go with it.
/// A command says itself why it has failed. It calls `then` only if it was neither cancelled nor
/// failed.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileCommands(QWidget& page, Document& document, Tabs& tabs, IniFile& settings,
                 QString boardsFolder, std::uint64_t seed);

    /// Offers to save each modified tab, before the program ends.
    void confirmDiscard(const Then& then) { confirmDiscardFrom(0, then); }
    void closeTab(int index);
    void edit(const AnyBoard& board);
    /// Like `edit`, but marks the board as modified, since it cannot be obtained again.
    void editUnsaved(const AnyBoard& board);
    void start(const Starter& starter);
    /// Returns whether the board is open now.
    bool open(const QString& path);
    void browse();
    void recover();

    void save(const Then& then = [] {});
    void saveAs(const Then& then = [] {});
    void exportPicture();
    void copyCode();
    void copyText();
    void pasteText(const QString& text);

    /// Those that still exist, newest first.
    QStringList recentFiles() const;

Q_SIGNALS:
    void saved(const QString& path);
    /// Passes a pasted pack on, because the editor opens only single boards.
    void packPasted(const serpentine::Pack& pack);
    /// Reports a success that would otherwise have no visible effect.
    void announced(const QString& message);

private:
    void confirmDiscardFrom(int tab, const Then& then);
    void offerRecovery();
    void confirmDropping(const Then& then);
    bool bringBack(const Recovery::Abandoned& work);
    void saveTo(const QString& path, const Then& then);
    void exportPictureTo(const QString& path);
    QString suggestedStem() const;
    QString lastFolder() const;
    void remember(const QString& path);

    QWidget& page_;
    Document& document_;
    Tabs& tabs_;
    IniFile& settings_;
    QString boardsFolder_;
    Random seeds_;
    BackgroundJob making_;
    bool offeredOtherWork_ = false;
};

} // namespace serpentine
