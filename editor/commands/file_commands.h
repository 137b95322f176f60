#pragma once

#include "core/base/random.h"
#include "editor/document/board_kit.h"
#include "editor/document/recovery.h"

#include <QObject>

class QWidget;

namespace serpentine {

class IniFile;

/// Everything that replaces the document or writes it out, with the questions that go with it.
/// A function that returns bool gives false if it failed, having said why, or was cancelled.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& page, Document& document, Recovery& recovery, IniFile& settings,
                 QString boardsFolder, std::uint64_t seed);

    bool confirmDiscard();
    bool edit(const AnyBoard& board);
    void start(const Starter& starter);
    bool open(const QString& path);
    void browse();
    void recover();

    bool save();
    bool saveAs();
    void exportPicture();
    void copyText();
    void pasteText();

    /// Those that still exist, newest first.
    QStringList recentFiles() const;

Q_SIGNALS:
    void saved(const QString& path);
    /// Something went well that would otherwise leave no trace.
    void announced(const QString& message);

private:
    std::optional<AnyBoard> makeInBackground(const Starter& starter, std::uint64_t seed);
    void offerRecovery();
    void bringBack(const Recovery::Abandoned& work);
    bool saveTo(const QString& path);
    QString askWhereToSave(const QString& title, const QString& folder, const QString& filter,
                           const QString& suffix);
    QString lastFolder() const;
    void remember(const QString& path);
    void warn(const QString& text, const QString& cause);

    QWidget& page_;
    Document& document_;
    Recovery& recovery_;
    IniFile& settings_;
    QString boardsFolder_;
    Random seeds_;
    bool offeredOtherWork_ = false;
};

} // namespace serpentine
