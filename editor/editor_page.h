#pragma once

#include "core/session/pack.h"
#include "resources/files/board_file.h"
#include "resources/files/board_place.h"

#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;
class QMenu;

namespace serpentine {

class IniFile;
class Canvas;
class CheckPanel;
class EditActions;
class FileActions;
class HelpActions;
class Sidebar;
class StatusLine;
struct Workbench;

/// The board editor for both games, with its own toolbar and status line. Its keys work while the
/// focus is inside it, and it does nothing while hidden.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    /// Both folders are created on first use.
    struct Folders {
        QString boards; ///< Where a new board is saved.
        QString recovery;
    };

    /// `seed` decides the boards that are dealt and generated.
    EditorPage(const Folders& folders, IniFile& settings, std::uint64_t seed,
               QWidget* parent = nullptr);
    ~EditorPage() override;

    /// Whether there is unsaved work left by a crash or the like, which no running instance holds.
    static bool hasRecoverableWork(const QString& recoveryFolder);
    /// Brings all such work back, marked as modified.
    void recover();
    /// Takes over another page's boards, undo histories and all.
    void adopt(EditorPage& old);

    /// A Fleeting board cannot be fetched from its source again, so it counts as unsaved work.
    enum class Source : std::uint8_t { Lasting, Fleeting };
    /// Opens a board without a file, in a tab of its own if the present one is in use.
    void edit(const AnyBoard& board, Source source = Source::Lasting);
    /// Opens a file as `edit` opens a board, and shows any errors or import notes. With an `index`,
    /// it opens that board of a pack, which is then saved into the pack.
    bool openFile(const QString& path, int index = -1);
    /// Offers to save modified work, and calls `then` once it is safe to close that work.
    void confirmDiscard(const std::function<void()>& then);

    /// Who signs the boards that are saved for the first time or shared without an author.
    void setAuthor(const QString& author);
    /// Call these before and after each change to My Boards, so that the tabs follow their boards.
    void catchUpWithFiles();
    void followFiles(const QList<Relocation>& moves);

    AnyBoard board() const;
    QString documentName() const;
    QString filePath() const;
    bool isModified() const;
    /// In any tab.
    bool hasUnsavedWork() const;
    /// A board of this file or pack whose tab has unsaved changes.
    std::optional<BoardPlace> unsavedIn(const QString& path);

    /// For the window's File menu.
    QList<QAction*> fileActions() const;
    /// For the menu bar, while the editor shows.
    QList<QMenu*> menus() const;

Q_SIGNALS:
    /// Only for a board that can be played.
    void testPlayRequested(const serpentine::AnyBoard& board, int bots);
    /// For a board of a pack it is the whole pack, with the changes that are not saved yet.
    void shareRequested(const serpentine::BoardOrPack& content);
    /// The document's name or modified mark has changed.
    void documentChanged();
    void saved(const QString& path);
    /// The window is to open what is on the clipboard.
    void pasteHandedOn();
    void leaveRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeTopRow();
    Sidebar* makeSidebar();
    void connectStatus();
    void offerBots();
    void showHint();
    void showVerdict();
    void showPlace();
    void testPlay();

    std::unique_ptr<Workbench> bench_;
    Canvas* canvas_;
    StatusLine* status_;
    HelpActions* helpActions_;
    CheckPanel* check_;
    Sidebar* sidebar_ = nullptr;
    QWidget* tabStrip_ = nullptr;
    QComboBox* bots_ = nullptr;
    FileActions* fileActions_ = nullptr;
    EditActions* editActions_ = nullptr;
};

} // namespace serpentine
