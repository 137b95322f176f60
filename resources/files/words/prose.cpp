#include "resources/files/words/prose.h"

#include "resources/files/words/locales.h"

#include <QRegularExpression>

namespace serpentine {
namespace {

QString chained(const QStringList& parts, const auto& link) {
    QString whole;
    for (const QString& part : parts)
        if (!part.isEmpty())
            whole = whole.isEmpty() ? part : link(whole, part);
    return whole;
}

} // namespace

QString Prose::sentence(const QString& text) {
    static const QRegularExpression ending(QStringLiteral("[.!?…:。！？：]$"));
    //: Ends a sentence.
    return text.isEmpty() || text.contains(ending) ? text : tr("%1.").arg(text);
}

QString Prose::paragraph(const QStringList& parts) {
    return chained(parts, [](const QString& first, const QString& next) {
        //: Two whole sentences, one after the other.
        return tr("%1 %2").arg(sentence(first), next);
    });
}

QString Prose::list(const QStringList& parts) {
    return chained(parts, [](const QString& first, const QString& next) {
        //: Two items of a list.
        return tr("%1, %2").arg(first, next);
    });
}

QString Prose::listWithAnd(const QStringList& parts) {
    return Locales::language().createSeparatedList(parts);
}

QString Prose::labelled(const QString& label, const QString& value) {
    //: A label and its value, or a name and what that player says.
    return tr("%1: %2").arg(label, value);
}

} // namespace serpentine
