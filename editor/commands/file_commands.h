#pragma once

#include "core/base/random.h"
#include "core/session/pack.h"
#include "editor/document/board_kit.h"
#include "editor/document/tabs.h"

#include <QObject>

class QWidget;

namespace serpentine {

class IniFile;

/// Everything that opens or closes a board or writes it out, with the questions that go with it.
/// A function that returns bool gives false if it failed, having said why, or was cancelled.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& page, Document& document, Tabs& tabs, IniFile& settings,
                 QString boardsFolder, std::uint64_t seed);

    /// For all tabs, before the program ends.
    bool confirmDiscard();
    bool closeTab(int index);
    void edit(const AnyBoard& board);
    /// The same for a board that cannot be had again.
    void editUnsaved(const AnyBoard& board);
    void start(const Starter& starter);
    bool open(const QString& path);
    void browse();
    void recover();

    bool save();
    bool saveAs();
    void exportPicture();
    void copyCode();
    void copyText();
    void pasteText(const QString& text);

    /// Those that still exist, newest first.
    QStringList recentFiles() const;

Q_SIGNALS:
    void saved(const QString& path);
    /// The editor takes only single boards.
    void packPasted(const serpentine::Pack& pack);
    /// Something went well that would otherwise leave no trace.
    void announced(const QString& message);

private:
    std::optional<AnyBoard> makeInBackground(const Starter& starter, std::uint64_t seed);
    void offerRecovery();
    bool mayDropCurrent();
    bool bringBack(const Recovery::Abandoned& work);
    bool saveTo(const QString& path);
    QString askForPath(const QString& title, const QString& folder, const QString& filter,
                       const QString& suffix);
    QString lastFolder() const;
    void remember(const QString& path);
    void warn(const QString& text, const QString& cause);

    QWidget& page_;
    Document& document_;
    Tabs& tabs_;
    IniFile& settings_;
    QString boardsFolder_;
    Random seeds_;
    bool offeredOtherWork_ = false;
};

} // namespace serpentine
