#include "app/ui/notice_bar.h"

#include "resources/speech/announce.h"
#include "resources/theme/cards.h"
#include "resources/theme/typography.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>

#include <utility>

namespace serpentine {
namespace {

constexpr int noticeMargin = 8;

/// Where the things are that get pressed. A board or a list is too large to keep clear of.
QList<QRect> controlsIn(const QWidget& window) {
    QList<QRect> controls;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = qobject_cast<const QAbstractButton*>(widget) ||
                               qobject_cast<const QComboBox*>(widget) ||
                               qobject_cast<const QAbstractSlider*>(widget) ||
                               qobject_cast<const QLineEdit*>(widget) ||
                               qobject_cast<const QTabBar*>(widget) ||
                               qobject_cast<const QMenuBar*>(widget);
        if (isControl && widget->isVisible() && widget->window() == &window &&
            !widget->size().isEmpty())
            controls << QRect(widget->mapTo(&window, QPoint()), widget->size());
    }
    return controls;
}

/// The largest share of any control that is hidden, in tenths. A corner of one does not matter.
int tenthsHidden(const QList<QRect>& controls, const QRect& cover) {
    int most = 0;
    for (const QRect& control : controls) {
        const QRect hidden = control & cover;
        most = std::max(most, 10 * hidden.width() * hidden.height() /
                                  (control.width() * control.height()));
    }
    return most;
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : Panel(parent), label_(new QLabel) {

    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 16, 8);
    row->addWidget(label_);
    hideTimer_.setSingleShot(true);
    connect(&hideTimer_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::post(const QString& message) {
    using namespace std::chrono_literals;
    // One trouble, such as a full disk, may give several messages at once.
    const bool together =
        !std::exchange(justPosted_, QDeadlineTimer(2s)).hasExpired() && isVisible();
    QStringList lines = together ? label_->text().split(u'\n') : QStringList();
    lines << message;
    lines.removeDuplicates();
    label_->setText(lines.join(u'\n'));
    setAccessibleName(label_->text());
    place();
    show();
    raise();
    placeAgain();
    hideTimer_.start(3s + 80ms * label_->text().size());
    announce(*this, message);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        placeAgain();
    return false;
}

void NoticeBar::placeAgain() {
    // Later, when the page has been laid out.
    if (!isHidden())
        QTimer::singleShot(0, this, &NoticeBar::place);
}

void NoticeBar::place() {
    const QSize room = parentWidget()->size();
    setFont(readingFont(parentWidget()->font(), 1.1 * scaleFor(room)));
    const int wide =
        std::min(fontMetrics().size(0, label_->text()).width() + 4 * fontMetrics().height(),
                 room.width() * 3 / 4);
    const int high = heightForWidth(wide);
    const QList<QRect> controls = controlsIn(*parentWidget());
    const int lowest = room.height() - high - noticeMargin;
    QRect best((room.width() - wide) / 2, lowest, wide, high);
    int least = tenthsHidden(controls, best);
    for (int inset = 0; 2 * inset < lowest && least > 0; inset += 4) {
        for (const int top : {lowest - inset, noticeMargin + inset}) {
            const QRect tried(best.left(), top, wide, high);
            if (const int hidden = tenthsHidden(controls, tried); hidden < least) {
                least = hidden;
                best = tried;
            }
        }
    }
    setGeometry(best);
}

} // namespace serpentine
