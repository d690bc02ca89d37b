/* calendar.c: the Gregorian calendar, carried back to the year 1.
 *
 * The sums count years from March, so that the leap day comes last and the months fall into a
 * pattern of 153 days for every five. */
#include "runtime/modules/datetime/datetime.h"

enum { DAYS_IN_400_YEARS = 146097, DAYS_IN_4_YEARS = 1461, MARCH_TO_DECEMBER = 306 };

int days_in_month(int year, int month)
{
    if (month == 2)
        return 28 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    return 30 + (month + month / 8) % 2;
}

int ordinal_of(Day day)
{
    int year = day.year - (day.month <= 2), month = (day.month + 9) % 12;
    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day.day -
           MARCH_TO_DECEMBER;
}

Day day_at(int ordinal)
{
    /* In quarters of a day, centuries and years each have a whole length. */
    unsigned quarters = 4 * (ordinal + MARCH_TO_DECEMBER) - 1;
    unsigned in_century = quarters % DAYS_IN_400_YEARS | 3;
    int year = (int)(quarters / DAYS_IN_400_YEARS * 100 + in_century / DAYS_IN_4_YEARS);
    int in_year = (int)(in_century % DAYS_IN_4_YEARS / 4);
    int month = (5 * in_year + 2) / 153;
    return day_of(year + (month >= 10), (month + 2) % 12 + 1, in_year - (153 * month + 2) / 5 + 1);
}

int first_iso_monday(int year)
{
    int fourth = ordinal_of(day_of(year, 1, 4));
    return fourth - weekday_of(fourth);
}

bool iso_ordinal(int year, int week, int weekday, int *ordinal)
{
    if (year < 1 || year > LAST_YEAR)
        return raise_error(&ValueError, "year must be in 1..%d, not %d", LAST_YEAR, year);
    if (week < 1 || week > (first_iso_monday(year + 1) - first_iso_monday(year)) / 7)
        return raise_error(&ValueError, "Invalid week: %d", week);
    if (weekday < 1 || weekday > 7)
        return raise_error(&ValueError, "Invalid weekday: %d (range is [1, 7])", weekday);
    *ordinal = first_iso_monday(year) + 7 * (week - 1) + weekday - 1;
    return true;
}
