#pragma once

#include "app/play/result_view.h"
#include "app/play/show.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace serpentine {

class StageView;
class OverlayCard;
class ReplayBar;
class SidePanel;

/// The board with its panel, and over or under it a card or a replay's controls.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        QString subtitle;
        /// Asked at every refresh. A card goes under the stage's first readout, and a row last.
        std::function<QList<Readout>()> extra;
    };

    explicit PlayPage(const Settings& settings, QWidget* parent = nullptr);

    /// `ownCommands` stand under those of the stage.
    void present(Show& show, const Heading& heading, QList<Command> ownCommands);
    /// Lets go of the show, which may then be destroyed.
    void clear();
    void showCard(const CardText& text, const QList<Command>& commands);
    /// Shows that the card takes no input yet.
    void setCardWaiting(bool waiting);
    /// Brings the panel and the buttons up to date with the show.
    void refresh();

    StageView& view() { return *view_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Command> commands() const;
    void makeButtons();
    void runCommand(qsizetype index);
    void arrange();

    QPointer<Show> show_;
    QList<Command> ownCommands_;
    std::function<QList<Readout>()> extraReadouts_;
    KeyBindings keys_;
    StageView* view_;
    SidePanel* panel_;
    QList<QPushButton*> buttons_;
    QPointer<OverlayCard> card_;
    QPointer<ReplayBar> replayBar_;
};

} // namespace serpentine
