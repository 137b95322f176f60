#include "tests/support/text_audit.h"

#include "resources/theme/typography.h"
#include "tests/support/text_recorder.h"

#include <QAbstractScrollArea>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMutex>
#include <QScrollBar>
#include <QtMath>

namespace serpentine {
namespace {

using Mark = TextRecorder::Mark;

/// A message handler has no other way to its owner, and pictures are drawn on other threads too.
struct Heard {
    QMutex mutex;
    QStringList reports;
    QtMessageHandler next = nullptr;
};

Heard& heard() {
    static Heard instance;
    return instance;
}

void hear(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (qstrcmp(context.category, "serpentine.text") != 0)
        return heard().next(type, context, message);
    const QMutexLocker lock(&heard().mutex);
    heard().reports << message;
}

bool isWords(const QString& text) {
    return std::ranges::count_if(text, [](QChar sign) { return sign.isLetter(); }) > 1;
}

/// Whether the later text came with a card of its own, which hides the earlier.
bool isOnACardOver(const QList<Mark>& marks, qsizetype earlier, qsizetype later) {
    return std::any_of(marks.begin() + earlier, marks.begin() + later, [&](const Mark& mark) {
        return mark.text.isEmpty() && mark.ink.contains(marks[later].ink) &&
               mark.ink.height() > 4 * marks[later].pixels;
    });
}

QStringList overlapsIn(const QList<Mark>& marks) {
    QList<qsizetype> texts;
    for (qsizetype index = 0; index < marks.size(); ++index)
        if (!marks[index].text.isEmpty())
            texts << index;
    QStringList faults;
    for (const qsizetype later : std::as_const(texts)) {
        for (const qsizetype earlier : std::as_const(texts)) {
            if (earlier == later)
                break;
            const Mark& under = marks[earlier];
            const Mark& over = marks[later];
            const QRectF both = under.ink & under.clip & over.ink & over.clip;
            // The same words twice are a shadow.
            if (both.width() > 2 && both.height() > 2 && under.text != over.text &&
                !isOnACardOver(marks, earlier, later))
                faults << QStringLiteral("Overlap: %1 | %2").arg(under.text, over.text);
        }
    }
    return faults;
}

/// What lies half out of a list or a field is scrolled to.
bool scrollsAt(const QWidget& window, QPoint point, Qt::Orientation way) {
    for (const QWidget* widget = window.childAt(point); widget; widget = widget->parentWidget()) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        if (qobject_cast<const QLineEdit*>(widget) ||
            (area && (way == Qt::Vertical ? area->verticalScrollBar() : area->horizontalScrollBar())
                             ->maximum() > 0))
            return true;
    }
    return false;
}

bool isClipped(const Mark& mark, const QWidget& window) {
    const QRectF shown = mark.ink & mark.clip;
    const QPoint place = {qFloor(shown.center().x()), qFloor(shown.top())};
    return !shown.isEmpty() &&
           ((shown.width() < mark.ink.width() - 2 && !scrollsAt(window, place, Qt::Horizontal)) ||
            (shown.height() < mark.ink.height() - 1 && !scrollsAt(window, place, Qt::Vertical)));
}

/// Qt's own widgets cut a text short without a word, but the ellipsis is then not one of theirs.
bool isElided(const Mark& mark, const QWidget& window) {
    const QWidget* widget = window.childAt(mark.ink.center().toPoint());
    const bool cutsItself = widget && (qobject_cast<QAbstractScrollArea*>(widget->parentWidget()) ||
                                       widget->inherits("QTabBar"));
    return cutsItself && mark.text.endsWith(u'…');
}

} // namespace

TextAudit::TextAudit() {
    heard().next = qInstallMessageHandler(hear);
    QLoggingCategory::setFilterRules("serpentine.text.debug=true");
}

TextAudit::~TextAudit() {
    QLoggingCategory::setFilterRules({});
    qInstallMessageHandler(heard().next);
    heard().reports.clear();
}

void TextAudit::look(QWidget& window) {
    lookAtOne(window);
    for (QDialog* dialog : window.findChildren<QDialog*>()) {
        if (!dialog->isVisible())
            continue;
        if (window.size().expandedTo(dialog->size()) != window.size())
            faults_ << "Larger than the window: " + dialog->windowTitle();
        lookAtOne(*dialog);
    }
}

void TextAudit::lookAtOne(QWidget& window) {
    TextRecorder recorder(window);
    window.render(&recorder);
    for (const Mark& mark : recorder.marks()) {
        if (isWords(mark.text) && mark.pixels < smallestLetters - 0.5)
            faults_ << "Too small: " + mark.text;
        if (!mark.text.isEmpty() && (isClipped(mark, window) || isElided(mark, window)))
            faults_ << "Clipped: " + mark.text;
    }
    faults_ << overlapsIn(recorder.marks());
    // The lines that have no room are not drawn at all.
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible() && label->wordWrap() &&
            label->heightForWidth(label->width()) > label->height())
            faults_ << "Clipped: " + label->text();
}

QStringList TextAudit::takeFaults() {
    const QMutexLocker lock(&heard().mutex);
    QStringList fresh;
    for (const QString& fault : std::exchange(heard().reports, {}) + std::exchange(faults_, {})) {
        if (!taken_.contains(fault))
            fresh << fault;
        taken_ << fault;
    }
    return fresh;
}

} // namespace serpentine
