#include "app/ui/notice_bar.h"

#include "resources/speech/announce.h"
#include "resources/theme/cards.h"
#include "resources/theme/typography.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>

#include <utility>

namespace serpentine {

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
    hideTimer_.start(3s + 80ms * label_->text().size());
    announce(*this, message);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void NoticeBar::place() {
    const QSize room = parentWidget()->size();
    setFont(readingFont(parentWidget()->font(), 1.1 * scaleFor(room)));
    const int wide =
        std::min(fontMetrics().size(0, label_->text()).width() + 4 * fontMetrics().height(),
                 room.width() * 3 / 4);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - 14, wide, high);
}

} // namespace serpentine
