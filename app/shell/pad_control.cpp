#include "app/shell/pad_control.h"

#include "app/pages/pad_navigation.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>

namespace serpentine {

PadControl::PadControl(const ShellContext& shell, QMenuBar& menuBar)
    : shell_(shell), legend_(new QLabel) {
    legend_->setObjectName("padLegend");
    legend_->setContentsMargins(0, 0, 10, 0);
    menuBar.setCornerWidget(legend_);
    // Queued, because a press may open a dialog that waits for the next.
    connect(&pads_, &GamePads::pressed, this, &PadControl::obey, Qt::QueuedConnection);
    connect(&pads_, &GamePads::dropped, this, &PadControl::drop);
    connect(&pads_, &GamePads::attached, this,
            [this](int seat) { Q_EMIT reported(tr("Game pad %L1 is ready.").arg(seat + 1)); });
    connect(&shell.profile.settings, &Settings::changed, this, &PadControl::showLegend);
    connect(&shell.flow, &ScreenFlow::entered, this, &PadControl::showLegend);
}

bool PadControl::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->spontaneous() &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress)) {
        qApp->removeEventFilter(this);
        shell_.profile.settings.setPadLabels({});
    }
    return false;
}

void PadControl::obey(PadPress press) {
    if (!QApplication::activeWindow())
        return;
    qApp->installEventFilter(this);
    shell_.profile.settings.setPadLabels(pads_.labelsOf(press.seat));
    ScreenFlow& flow = shell_.flow;
    const bool covered = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    if (!covered && shell_.guard.holdsBack())
        return;
    if (!covered && flow.current() == Screen::Playing)
        shell_.page.press(press);
    else if (!covered && flow.current() == Screen::Paused && press.button == PadButton::Start)
        flow.resume();
    else if (!covered && flow.current() == Screen::Editor && press.button == PadButton::B)
        flow.back();
    else
        navigateBy(press.button);
}

void PadControl::drop(int seat) {
    shell_.flow.pause();
    shell_.profile.settings.setPadLabels({});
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
