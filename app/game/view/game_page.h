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
    /// Returns the note to show in the side panel.
    virtual QString note() const = 0;
};

/// The board with its panel, and over or under it a card or a replay's controls.
class GamePage : public QWidget {
    Q_OBJECT

public:
    struct Heading : GameHeading {
        /// Extra readouts, fetched at each refresh. Minor ones go last; others go in second place.
        std::function<QList<Readout>()> extra;
        Tutor* tutor = nullptr;
    };

    GamePage(const Settings& settings, GameLoop& loop, Backdrop& backdrop);

    /// Has the loop drive the runner. Buttons for `ownCommands` go below the stage's buttons.
    void present(GameRunner& runner, const Heading& heading, QList<Command> ownCommands,
                 GameFooter* footer = nullptr);
    /// Lets go of the runner, which may then be destroyed.
    void clear();
    void showCard(const CardText& text, const QList<Command>& commands);
    /// Shows that the card takes no input yet.
    void setCardWaiting(bool waiting);
    /// Brings the panel and the buttons up to date with the runner.
    void refresh();
    /// Sends a game pad press to the board, or to the matching button beside it.
    void press(PadPress press);
    /// Gives a screen reader all that the panel says.
    void speakPanel();
    /// Whether time or moves are about to run out.
    bool isUrgent() const { return urgent_; }

    StageView& view() { return *view_; }

Q_SIGNALS:
    /// Emitted as each star of a new result lands. `star` counts from 0.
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
