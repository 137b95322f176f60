#include "app/shell/pad_control.h"

#include "app/pages/pad_navigation.h"
#include "app/play/stage_view.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QWindow>

namespace serpentine {

PadControl::PadControl(const ShellContext& shell, QMenuBar& menuBar)
    : shell_(shell), menuBar_(menuBar), legend_(new QLabel) {
    legend_->setObjectName("padLegend");
    legend_->setContentsMargins(0, 0, 10, 0);
    menuBar.setCornerWidget(legend_);
    // Queued, because a press may open a dialog that waits for the next.
    connect(&pads_, &GamePads::pressed, this, &PadControl::obey, Qt::QueuedConnection);
    connect(&pads_, &GamePads::dropped, this, &PadControl::drop);
    connect(&pads_, &GamePads::attached, this,
            [this](int seat) { Q_EMIT reported(tr("Game pad %L1 is ready.").arg(seat + 1)); });
    connect(&shell.profile.settings, &Settings::changed, this, &PadControl::showLegend);
    connect(qApp, &QApplication::focusWindowChanged, this,
            [this](const QWindow* window) { pads_.setAttentive(window != nullptr); });
    connect(&shell.flow, &ScreenFlow::entered, this, &PadControl::showLegend);
}

bool PadControl::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->spontaneous() && !mayBeShared() &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        promptWith({});
    return false;
}

bool PadControl::mayBeShared() const {
    return shell_.flow.current() == Screen::Playing && shell_.page.view().stage()->isRealTime();
}

void PadControl::promptWith(const PadLabels& labels) {
    labels.isEmpty() ? qApp->removeEventFilter(this) : qApp->installEventFilter(this);
    // A pad could not close one of the desktop's own dialogs.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs, !labels.isEmpty());
    shell_.profile.settings.setPadLabels(labels);
}

void PadControl::obey(PadPress press) {
    if (!QApplication::activeWindow())
        return;
    if (!mayBeShared() || shell_.profile.settings.padLabels().isEmpty())
        promptWith(pads_.labelsOf(press.seat));
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return navigateBy(press.button);
    // A pad that lies on its stick must not keep a card waiting for ever.
    if (press.repeated ? shell_.guard.isHolding() : shell_.guard.holdsBack())
        return;
    ScreenFlow& flow = shell_.flow;
    if (flow.current() == Screen::Playing)
        shell_.page.press(press);
    else if (press.button == PadButton::Select)
        menuBar_.setActiveAction(menuBar_.actions().constFirst());
    else if (press.button == PadButton::Start && flow.current() == Screen::Paused)
        flow.resume();
    else if (press.button == PadButton::B && flow.current() == Screen::Editor &&
             !menuBar_.hasFocus())
        flow.back();
    else
        navigateBy(press.button);
}

void PadControl::drop(int seat) {
    if (shell_.flow.current() == Screen::Playing) {
        shell_.flow.pause();
        shell_.guard.hold();
    }
    promptWith({});
    Q_EMIT reported(tr("Game pad %L1 has dropped out.").arg(seat + 1));
}

void PadControl::showLegend() {
    const PadLabels& pad = shell_.profile.settings.padLabels();
    const bool shows = !pad.isEmpty() && shell_.flow.current() != Screen::Playing;
    const QString legend =
        shows ? tr("Choose (%1)    Back (%2)").arg(pad[PadButton::A], pad[PadButton::B])
              : QString();
    if (legend == legend_->text())
        return;
    legend_->setText(legend);
    // The bar measures its corner only when that comes or goes.
    legend_->hide();
    legend_->show();
}

} // namespace serpentine
