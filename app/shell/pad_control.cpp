#include "app/shell/pad_control.h"

#include "app/game/loop/input_guard.h"
#include "app/game/view/stage_view.h"
#include "app/shell/folding_menu_bar.h"
#include "app/ui/notice_bar.h"
#include "app/ui/pad_navigation.h"
#include "core/session/session.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QWindow>

namespace serpentine {

namespace {

/// Lies over the bottom right corner of its window.
class PadLegend : public QLabel {
public:
    explicit PadLegend(QWidget* window) : QLabel(window) {
        setObjectName("padLegend");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        window->installEventFilter(this);
        hide();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            resize(QSize(260, 24) * scaleFor(parentWidget()->size()));
            move(parentWidget()->rect().bottomRight() - rect().bottomRight() - QPoint(2, 2));
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintWell(painter, rect(), height(), Theme::of(palette()));
        drawLettering(painter, rect(), text(),
                      {heavyFont(0.58 * height()), Qt::white, Qt::transparent});
    }
};

} // namespace

PadControl::PadControl(Settings& settings, Navigator& navigator, GamePage& page, InputGuard& guard,
                       FoldingMenuBar& menuBar, NoticeBar& notices)
    : settings_(settings), navigator_(navigator), page_(page), guard_(guard), menuBar_(menuBar),
      notices_(notices), legend_(new PadLegend(menuBar.window())) {

    // Queued, so that the pads have all been read before a press acts.
    connect(&pads_, &GamePads::pressed, this, &PadControl::obey, Qt::QueuedConnection);
    connect(&pads_, &GamePads::dropped, this, &PadControl::drop);
    connect(&pads_, &GamePads::attached, this,
            [this](int seat) { notices_.post(tr("Game pad %L1 is ready.").arg(seat + 1)); });
    connect(&settings, &Settings::changed, this, &PadControl::showLegend);
    connect(qApp, &QApplication::focusWindowChanged, this,
            [this](const QWindow* window) { pads_.setAttentive(window != nullptr); });
    connect(&navigator, &Navigator::entered, this, &PadControl::showLegend);
    connect(qApp, &QApplication::focusChanged, this, &PadControl::explainSpelling);
}

bool PadControl::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->spontaneous() && !mayBeShared() &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        promptWith({});
    return false;
}

bool PadControl::mayBeShared() const {
    return isLive(navigator_.current()) && page_.view().stage()->session().traits().realTime;
}

void PadControl::promptWith(const PadLabels& labels) {
    labels.isEmpty() ? qApp->removeEventFilter(this) : qApp->installEventFilter(this);
    // Use Qt's dialogs while a pad is in use, because a pad cannot close a native one.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs, !labels.isEmpty());
    settings_.setPadLabels(labels);
}

void PadControl::obey(PadPress press) {
    if (!QApplication::activeWindow())
        return;
    if (!mayBeShared() || settings_.padLabels().isEmpty())
        promptWith(pads_.labelsOf(press.seat));
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return navigateBy(press.button);
    // Auto-repeat does not prolong the hold, or a stuck stick would block a card for ever.
    if (press.repeated ? guard_.isHolding() : guard_.holdsBack())
        return;

    const bool isShoulder =
        press.button == PadButton::LeftShoulder || press.button == PadButton::RightShoulder;
    if (isLive(navigator_.current()) || (navigator_.current() == Screen::Replay && isShoulder))
        page_.press(press);
    else if (press.button == PadButton::Select)
        menuBar_.unfold();
    else if (press.button == PadButton::Start && navigator_.current() == Screen::Paused)
        navigator_.resume();
    else if (press.button == PadButton::Start && navigator_.current() == Screen::MatchCard)
        navigateBy(PadButton::B);
    else if (press.button == PadButton::B && navigator_.current() == Screen::Editor &&
             !menuBar_.hasFocus())
        navigator_.back();
    else
        navigateBy(press.button);
}

void PadControl::drop(int seat) {
    if (navigator_.current() == Screen::Playing) {
        navigator_.pause();
        guard_.hold();
    }
    promptWith({});
    notices_.post(tr("Game pad %L1 is no longer connected.").arg(seat + 1));
}

void PadControl::explainSpelling() {
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!field || !field->property(spelledProperty).toBool() || settings_.padLabels().isEmpty())
        return;
    //: In an empty field for a name. The arrows are those of a game pad.
    field->setPlaceholderText(tr("Spell it with ↑ ↓ and →"));
}

void PadControl::showLegend() {
    const PadLabels& pad = settings_.padLabels();
    const bool shows = !pad.isEmpty() && !isLive(navigator_.current());
    if (!shows)
        legend_->clear();
    else if (navigator_.current() == Screen::Editor)
        //: In the editor. %1 and %2 are buttons of a game pad.
        legend_->setText(
            tr("Draw (%1)    Next part (%2)").arg(pad[PadButton::A], pad[PadButton::X]));
    else
        //: %1 and %2 are buttons of a game pad.
        legend_->setText(tr("Choose (%1)    Back (%2)").arg(pad[PadButton::A], pad[PadButton::B]));
    legend_->setVisible(shows);
    legend_->raise();
}

} // namespace serpentine
