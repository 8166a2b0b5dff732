# Doxygen reads each header through this, which blanks the private part of each class. Otherwise it
# would link to private friends and nested classes, which have no pages.
/^private:/,/^(public:|protected:|};)/{
/^(public:|protected:|};)/!s/.*//
}
