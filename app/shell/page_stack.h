#pragma once

#include "app/library/library_model.h"
#include "app/shell/shell_context.h"

class QStackedWidget;

namespace serpentine {

struct NextGame;

/// The screens that are not games: the menu, the pickers, the scores and the help. Each is made
/// when it is entered and dropped when `back` no longer leads to it, so none is ever stale.
class PageStack : public QObject {
    Q_OBJECT

public:
    PageStack(const ShellContext& shell, QStackedWidget& stack);

    /// The page of a screen that this class looks after; otherwise null.
    QWidget* enter(Screen screen);
    /// For the page that has been entered.
    Scenery scenery() const;
    /// Call it once the new page shows: dropping the one on show would bring up any other.
    void dropStale();
    void drop(Screen screen);
    void dropAll();

    void showPicker(const QString& game, const QString& mode, std::optional<std::uint64_t> seed);
    void showTable(const ScoreTable& table, QUuid marked);
    void showPack(Pack pack);
    /// Selects a file in My Boards, which must show.
    void reveal(const QString& path);
    /// On the editor if that shows, and otherwise on the game, if any.
    void showHelp(const GamePlugin* game);

Q_SIGNALS:
    void modeChosen(const QString& game, const QString& mode);
    void continueChosen(const serpentine::Ticket& ticket);
    void setupChosen(const serpentine::Setup& setup);
    void fileChosen(const QString& path);
    void editFileRequested(const QString& path);
    void editBoardRequested(const serpentine::AnyBoard& board);
    void packBoardChosen(const std::shared_ptr<const serpentine::Pack>& pack, int place);
    void watchRequested(const QString& recording);
    void beatRequested(const QString& recording);
    void exportRequested(const QString& recording);
    void settingsRequested();
    void reported(const QString& news);

private:
    QWidget* makePage(Screen screen);
    QWidget* makeMenu();
    QWidget* makePicker();
    QWidget* makePackPage();
    QWidget* makeHelp();
    QWidget* makeMyBoards();
    QWidget* makeCalendar();
    QWidget* makeScores();
    QWidget* titled(const QString& title, QWidget* content);
    void offerUnfinished();
    void take(const NextGame& suggestion);

    ShellContext shell_;
    QStackedWidget& stack_;
    QMap<Screen, QWidget*> pages_;
    QString pickedGame_;
    QString pickedMode_;
    std::optional<std::uint64_t> pickedSeed_;
    std::shared_ptr<const Pack> pickedPack_; ///< If set, the picker is its page.
    Browsing browsing_;
    int helpSection_ = 0;
};

} // namespace serpentine
