#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/loop/game_runner.h"
#include "app/game/view/overlay_card.h"

#include <QPointer>
#include <QWidget>

namespace serpentine {

class ArrowPad;
class Backdrop;
class CommandButton;
class FlightLayer;
class GameLoop;
class GoalCard;
class MascotView;
class SidePanel;
class SpeechBubble;
class StageView;
class Tutor;

/// Controls under the board, such as a replay's. They take the focus from the board.
class GameFooter : public QWidget {
public:
    using QWidget::QWidget;

    virtual void refresh() = 0;
    /// Returns the note for the mascot to say.
    virtual QString note() const = 0;
    virtual void press(PadButton button) = 0;
};

/// The board with its panel, and over or under it a card or a replay's controls.
class GamePage : public QWidget {
    Q_OBJECT

public:
    struct Heading : GameHeading {
        /// Adds what the stage does not know to its status, at each refresh.
        std::function<void(Status&)> amend;
        /// Takes the offers that help, in place of the stage.
        std::function<void(const Intent&)> askForHelp;
        Tutor* tutor = nullptr;
    };

    GamePage(const Settings& settings, GameLoop& loop, Backdrop& backdrop);

    /// Has the loop drive the runner. Buttons for `ownCommands` go below the stage's buttons.
    void present(GameRunner& runner, const Heading& heading, QList<Command> ownCommands,
                 GameFooter* footer = nullptr);
    /// Lets go of the runner, which may then be destroyed.
    void clear();
    /// Shows the goals over the board for a moment, if it has any, or until the player begins.
    void showGoals();
    void showCard(const CardText& text, const CardControls& controls);
    /// Shows that the card takes no input yet.
    void setCardWaiting(bool waiting);
    /// Brings the panel and the buttons up to date with the runner.
    void refresh();
    /// Sends a game pad press to the footer, the board, or the matching button beside it.
    void press(PadPress press);
    /// Gives a screen reader all that the panel says.
    void speakPanel();
    /// What the stage offers, and then the page's own.
    QList<Command> commands() const;
    /// Whether time, moves or a good spell are about to run out.
    bool isUrgent() const { return urgent_; }

    StageView& view() { return *view_; }

Q_SIGNALS:
    /// These follow the entrance of a new result, and count from 0.
    void counted(int step);
    void starLanded(int star);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeButtons();
    void runCommand(qsizetype index);
    void takeStage();
    void sendToGoal(const QString& goal, const QRectF& from);
    void praise(const QString& words, int rank);
    void followWords(const Status& status);
    void arrange();
    bool showsArrows() const;
    Scenery scenery() const;
    QImage thumbnail();

    const Settings& settings_;
    GameLoop& loop_;
    Backdrop& backdrop_;
    QPointer<GameRunner> runner_;

    QList<Command> ownCommands_;
    Heading heading_;
    KeyBindings keys_;
    StageView* view_;
    SidePanel* panel_;
    QList<CommandButton*> buttons_;
    MascotView* mascot_;
    ArrowPad* arrows_;
    FlightLayer* flights_;
    SpeechBubble* bubble_ = nullptr;
    CommandButton* dismissal_ = nullptr;
    QPointer<GoalCard> goals_;
    QPointer<OverlayCard> card_;
    QPointer<GameFooter> footer_;

    QString spokenLesson_;
    QRect praisePlace_;
    bool urgent_ = false;
};

} // namespace serpentine
