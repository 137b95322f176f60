#include "resources/speech/combo_box_accessibility.h"

#include "resources/speech/announce.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QComboBox>

namespace serpentine {
namespace {

class AccessibleComboBox final : public QAccessibleWidget {
public:
    explicit AccessibleComboBox(QComboBox& box)
        : QAccessibleWidget(&box, QAccessible::ComboBox), box_(box) {
        QObject::connect(&box, &QComboBox::textActivated, &box,
                         [&box](const QString& item) { announce(box, item); });
    }

    QString text(QAccessible::Text kind) const override {
        const QString plain = QAccessibleWidget::text(kind);
        return kind == QAccessible::Name && !plain.isEmpty() ? plain + ": " + box_.currentText()
                                                             : plain;
    }

    /// Hides the box's label, which would be read in place of the name that already includes it.
    QList<QPair<QAccessibleInterface*, QAccessible::Relation>>
    relations(QAccessible::Relation /*match*/) const override {
        return {};
    }

    int childCount() const override { return 1; }
    QAccessibleInterface* child(int index) const override {
        return index == 0 ? QAccessible::queryAccessibleInterface(box_.view()) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* wanted) const override {
        return wanted->object() == box_.view() ? 0 : -1;
    }

    QStringList actionNames() const override { return {showMenuAction()}; }
    void doAction(const QString& /*action*/) override { box_.showPopup(); }

private:
    QComboBox& box_;
};

QAccessibleInterface* makeComboBox(const QString& /*className*/, QObject* object) {
    auto* box = qobject_cast<QComboBox*>(object);
    return box ? new AccessibleComboBox(*box) : nullptr;
}

} // namespace

void installComboBoxAccessibility() {
    QAccessible::installFactory(makeComboBox);
}

} // namespace serpentine
