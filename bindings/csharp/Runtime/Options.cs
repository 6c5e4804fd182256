// The bases of the classes that are generated from the catalog.
#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Warren
{
    /// <summary>Named values. Only those that have been set are sent, so the rest keep the library's defaults.</summary>
    public abstract class Options
    {
        private protected Dictionary<string, object> Values { get; } = new();

        /// <summary>Gives an option, by its name in JSON, a value for each floor. The last holds for the rest.</summary>
        public void SetByFloor(string name, params object[] values) =>
            Values[name] = new Dictionary<string, object> { ["by-floor"] = values };

        /// <summary>As JSON.</summary>
        public override string ToString() => Json.Write(new StringBuilder(), this).ToString();

        internal virtual Dictionary<string, object> Members() => Values;

        private protected T Get<T>(string name, T fallback) =>
            Values.TryGetValue(name, out var value) && value is T typed ? typed : fallback;

        private protected void Set(string name, object? value)
        {
            if (value == null) Values.Remove(name);
            else Values[name] = value;
        }

        private protected T Collection<T>(string name) where T : class, new() =>
            Get<T?>(name, null) ?? (T)(Values[name] = new T());
    }

    /// <summary>Something that is done to a map, such as <see cref="TilesSteps.Locks"/>.</summary>
    public abstract class Step : Options
    {
        private protected Step(string name) => Values["step"] = name;
    }

    /// <summary>A generator with its options, such as <see cref="CavesRecipe"/>, and then any steps.</summary>
    public abstract class Recipe : Options
    {
        private readonly string _algorithm;
        private readonly List<Step> _steps = new();

        private protected Recipe(string algorithm) => _algorithm = algorithm;

        /// <summary>Adds a step to this recipe, and returns the recipe.</summary>
        public Recipe Then(Step step)
        {
            _steps.Add(step ?? throw new ArgumentNullException(nameof(step)));
            return this;
        }

        internal override Dictionary<string, object> Members() =>
            new() { ["algorithm"] = _algorithm, ["options"] = Values, ["steps"] = _steps };
    }

    /// <summary>Neither .NET Standard 2.0 nor Unity has a writer of JSON that does without reflection.</summary>
    internal static class Json
    {
        internal static StringBuilder Write(StringBuilder json, object? value) => value switch
        {
            null => json.Append("null"),
            bool flag => json.Append(flag ? "true" : "false"),
            Enum choice => Quote(json, Dashed(choice)),
            IFormattable number => json.Append(number.ToString(null, CultureInfo.InvariantCulture)),
            Options options => Write(json, options.Members()),
            Dictionary<string, object> members => Record(json, members),
            ICollection items => List(json, items),
            _ => Quote(json, value.ToString()),
        };

        /// <summary>HuntAndKill as hunt-and-kill.</summary>
        internal static string Dashed(Enum choice)
        {
            var name = new StringBuilder();
            foreach (var letter in choice.ToString())
            {
                if (name.Length > 0 && (char.IsUpper(letter) || letter == '_')) name.Append('-');
                if (letter != '_') name.Append(char.ToLowerInvariant(letter));
            }
            return name.ToString();
        }

        private static StringBuilder Record(StringBuilder json, Dictionary<string, object> members)
        {
            var start = json.Append('{').Length;
            foreach (var member in members)
            {
                // Reading a list's property makes it, which must not replace the default.
                if (member.Value is ICollection { Count: 0 }) continue;
                Write(Quote(json.Append(json.Length > start ? "," : ""), member.Key).Append(':'), member.Value);
            }
            return json.Append('}');
        }

        private static StringBuilder List(StringBuilder json, ICollection items)
        {
            var start = json.Append('[').Length;
            foreach (var item in items) Write(json.Append(json.Length > start ? "," : ""), item);
            return json.Append(']');
        }

        private static StringBuilder Quote(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (var letter in text)
            {
                if (letter is >= ' ' and not '"' and not '\\') json.Append(letter);
                else json.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
            }
            return json.Append('"');
        }
    }
}
