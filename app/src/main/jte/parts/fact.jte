@param String name
@param String value
@if(value != null && !value.isEmpty())<dt>${name}</dt><dd>${value}</dd>@endif
