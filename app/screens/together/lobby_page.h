#pragma once

#include "app/screens/together/together.h"

#include <QStackedWidget>

class QLabel;

namespace serpentine {

class Button;
class MessageView;
class PlanForm;
class SeatGrid;

/// Who is here and what will be played; or else why the window is not inside.
class LobbyPage : public QStackedWidget {
    Q_OBJECT

public:
    /// `hasMatch` says whether there is a match to go back to.
    LobbyPage(Together& together, const PlayServices& services, std::function<bool()> hasMatch);

    SeatGrid& seats() const { return *seats_; }
    PlanForm& plan() const { return *plan_; }
    /// For the corner of the page, which takes it over.
    Button* inviteButton() const { return invite_; }

Q_SIGNALS:
    void matchRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeRoom();
    QWidget* makeDoor();
    void refresh();
    void showOutside();
    void showInside();
    void answerKnock(net::Request::Type answer);

    Together& together_;
    std::function<bool()> hasMatch_;
    MessageView* outside_;
    SeatGrid* seats_;
    PlanForm* plan_;
    Button* invite_;
    Button* retry_;
    Button* giveUp_;
    Button* start_ = nullptr;
    Button* say_ = nullptr;
    QLabel* status_ = nullptr;
    QLabel* waiting_ = nullptr;
    QWidget* door_ = nullptr;
    QLabel* knocker_ = nullptr;
    int knock_ = 0;
    QWidget* room_;
};

} // namespace serpentine
