#include "editor/panels/status_line.h"

#include "editor/panels/widgets.h"
#include "resources/speech/announce.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>

namespace serpentine {

StatusLine::StatusLine()
    : message_(paragraph({}, "quiet")), verdict_(paragraph()), place_(paragraph()) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->setSpacing(12);
    for (QLabel* label : {place_, message_, verdict_}) {
        label->setWordWrap(false);
        layout->addWidget(label, label == message_ ? 1 : 0);
    }
    place_->setObjectName("place");
    place_->setMinimumWidth(fontMetrics().horizontalAdvance("mm256"));
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    message_->installEventFilter(this);
}

void StatusLine::setMessage(const QString& message) {
    wholeMessage_ = message;
    message_->setToolTip("<p>" + message.toHtmlEscaped() + "</p>");
    elide();
}

void StatusLine::report(const QString& news) {
    setMessage(news);
    announce(*this, news);
}

void StatusLine::setVerdict(const QString& verdict) {
    verdict_->setText(verdict);
}

void StatusLine::setPlace(const QString& place) {
    place_->setText(place);
}

bool StatusLine::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        elide();
    return false;
}

void StatusLine::elide() {
    message_->setText(fontMetrics().elidedText(wholeMessage_, Qt::ElideRight, message_->width()));
}

} // namespace serpentine
