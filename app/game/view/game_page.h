#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/loop/game_runner.h"
#include "app/game/view/result_view.h"

#include <QPointer>
#include <QWidget>

namespace serpentine {

class Backdrop;
class CommandButton;
class GameLoop;
class LessonCard;
class OverlayCard;

class SidePanel;
class StageView;
class Tutor;

/// Controls under the board, such as a replay's. They take the focus from the board.
class GameFooter : public QWidget {
public:
    using QWidget::QWidget;

    virtual void refresh() = 0;
    /// For the panel.
    virtual QString note() const = 0;
};

/// The board with its panel, and over or under it a card or a replay's controls.
class GamePage : public QWidget {
    Q_OBJECT

public:
    struct Heading : GameHeading {
        /// Asked at every refresh. A card goes under the stage's first readout, and a row last.
        std::function<QList<Readout>()> extra;
        Tutor* tutor = nullptr;
    };

    GamePage(const Settings& settings, GameLoop& loop, Backdrop& backdrop);

    /// Has the loop drive the runner. `ownCommands` stand under those of the stage.
    void present(GameRunner& runner, const Heading& heading, QList<Command> ownCommands,
                 GameFooter* footer = nullptr);
    /// Lets go of the runner, which may then be destroyed.
    void clear();
    void showCard(const CardText& text, const QList<Command>& commands);
    /// Shows that the card takes no input yet.
    void setCardWaiting(bool waiting);
    /// Brings the panel and the buttons up to date with the runner.
    void refresh();
    /// For the board, or for a button beside it.
    void press(PadPress press);
    /// Gives a screen reader all that the panel says.
    void speakPanel();
    /// Microseconds or moves are about to run out.
    bool isUrgent() const { return urgent_; }

    StageView& view() { return *view_; }

Q_SIGNALS:
    /// From 0, as each star of a new result lands.
    void starLanded(int star);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Command> commands() const;
    void makeButtons();
    void runCommand(qsizetype index);
    void followTutor();
    void arrange();
    void placeCard();

    const Settings& settings_;
    GameLoop& loop_;
    Backdrop& backdrop_;
    QPointer<GameRunner> runner_;
    Tutor* tutor_ = nullptr;
    QList<Command> ownCommands_;
    std::function<QList<Readout>()> extraReadouts_;
    KeyBindings keys_;
    StageView* view_;
    SidePanel* panel_;
    QList<CommandButton*> buttons_;
    LessonCard* lesson_ = nullptr;
    CommandButton* dismissal_ = nullptr;
    QPointer<OverlayCard> card_;
    QPointer<GameFooter> footer_;
    qreal cardDrop_ = 0; ///< How far the card has yet to rise, in lines of text.
    bool urgent_ = false;
};

} // namespace serpentine
